// Stage, level, gold and the like. An empty box means unknown.

import { changeSeat, openSeat, seatBoard } from "../core/doc.js";
import { h } from "../core/dom.js";
import { keysOf } from "../core/keys.js";
import { numberBox, textBox } from "../parts/controls.js";
import { t } from "../strings.js";
import { opponentFacts } from "./seats.js";

const RANGES = { level: [1, 11], xp: [0, 99], gold: [0, 999], hp: [0, 999], streak: [-99, 99] };

export function facts() {
  const board = seatBoard();
  /** @type {(name: keyof Board) => (value: unknown, gesture: object) => void} */
  const set = (name) => (value, gesture) => changeSeat({ ...seatBoard(), [name]: value }, gesture);
  /** @param {keyof typeof RANGES} name */
  const box = (name) => numberBox(t(name), board[name], RANGES[name], set(name));
  const props = { role: "group", "aria-label": t("factsLabel") };
  if (openSeat() !== null)
    return h("div", { ...props, key: "opponent", class: "facts opponent" }, box("level"), box("hp"), opponentFacts());
  return h(
    "div",
    { ...props, class: "facts" },
    textBox(t("stage"), board.stage, { placeholder: "–", title: t("stageHelp") }, readStage, set("stage")),
    keysOf(RANGES).map(box),
  );
}

// "4-2", "42", "4 2" and the full-width forms.
/** @param {string} typed */
function readStage(typed) {
  const [, stage, round] = typed.normalize("NFKC").match(/^\s*([1-9])\D*([1-7])\s*$/) ?? [];
  return stage && `${stage}-${round}`;
}
