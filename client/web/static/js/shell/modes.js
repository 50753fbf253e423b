// The page's modes, in the order of the bar on top. Each is named by a label.

import { boardMode } from "../board/mode.js";
import { practiceMode } from "../practice/mode.js";
import { explorerMode } from "../study/explorer.js";
import { factsMode } from "../study/facts.js";
import { reviewMode } from "../study/review.js";
import { tiersMode } from "../study/tiers.js";

/** @type {Partial<Record<Label, Mode>>} */
export const MODES = {
  board: boardMode,
  practice: practiceMode,
  tiers: tiersMode,
  explorer: explorerMode,
  facts: factsMode,
  review: reviewMode,
};
