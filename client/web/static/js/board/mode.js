// The mode in which the player sets up a board, plays steps on it and reads the coach's advice.

import { coach } from "../coach/coach.js";
import { applyEdits } from "../core/doc.js";
import { h } from "../core/dom.js";
import { state } from "../core/store.js";
import { picker } from "../picker/picker.js";
import { paste, press } from "../shell/shortcuts.js";
import { boardTools } from "../shell/toolbar.js";
import { t } from "../strings.js";
import { facts } from "./facts.js";
import { field } from "./field.js";
import { inspector } from "./inspector.js";
import { traits } from "./traits.js";
import { trays } from "./trays.js";

/** @type {Mode} */
export const boardMode = {
  table: () => ({ board: state.board, report: state.report, play: applyEdits, canSetUp: true }),
  tools: boardTools,
  press,
  paste,
  view: () =>
    h(
      "main",
      { class: "playing" },
      h(
        "section",
        { class: "table", "aria-label": t("myBoard") },
        facts(),
        field(),
        trays(),
        h("p", { class: "first-point", role: "status" }, state.report?.findings[0]?.message),
      ),
      h("div", { class: "side" }, traits(), inspector()),
      picker(),
      coach(),
    ),
};
