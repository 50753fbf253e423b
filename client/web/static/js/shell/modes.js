// The page's modes, in the order of the bar on top. Each is named by a label.

import { boardMode } from "../board/mode.js";

/** @type {Partial<Record<Label, Mode>>} */
export const MODES = {
  board: boardMode,
};
