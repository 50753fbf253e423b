// The mode in which the player sets up a board, plays steps on it and reads the coach's advice.

import { coach } from "../coach/coach.js";
import { plays } from "../coach/playing.js";
import { applyEdits, openSeat, seatBoard } from "../core/doc.js";
import { classes, h } from "../core/dom.js";
import { lookup } from "../core/lookup.js";
import { isBlank } from "../core/snapshot.js";
import { state } from "../core/store.js";
import { withCode } from "../parts/markdown.js";
import { picker } from "../picker/picker.js";
import { paste, press } from "../shell/shortcuts.js";
import { boardTools } from "../shell/toolbar.js";
import { t } from "../strings.js";
import { seated } from "./arrangement.js";
import { facts } from "./facts.js";
import { field } from "./field.js";
import { inspector } from "./inspector.js";
import { seats } from "./seats.js";
import { traits } from "./traits.js";
import { trays } from "./trays.js";

/** @type {Mode} */
export const boardMode = {
  table: () => ({ board: seatBoard(), report: seatReport(), play, canSetUp: true }),
  tools: boardTools,
  press,
  paste,
  view: () =>
    h(
      "main",
      { class: "playing" },
      h(
        "section",
        { class: classes("table", openSeat() !== null && "opposing"), "aria-label": t("myBoard") },
        seats(),
        facts(),
        field(),
        trays(openSeat() === null && shopTools()),
        h(
          "p",
          { class: "first-point", role: "status" },
          openSeat() === null && withCode(state.report?.findings[0]?.message ?? ""),
        ),
      ),
      h("div", { class: "side" }, traits(), inspector()),
      picker(),
      coach(),
    ),
};

function seatReport() {
  const [seat, board] = [openSeat(), seatBoard()];
  if (seat === null) return state.report;
  return isBlank(board) ? null : lookup(`seat ${seat}`, { type: "analyze", board, text: false }).reply?.report;
}

/** @param {Wire.Edit[]} steps */
function play(steps) {
  // The daemon must see who stands on a hex, and the units that the coach placed have none written down.
  const needsHexes = steps.some(({ row }) => row !== undefined);
  return applyEdits(steps, { prepare: (board) => (needsHexes ? seated(board, seatReport()) : board) });
}

const shopTools = () => [
  h("button", { onclick: () => applyEdits([{ op: "xp" }]), disabled: !state.board.level }, t("buyXp")),
  h("button", { onclick: plays([{ op: "reroll" }]) }, t("rerollShop")),
];
