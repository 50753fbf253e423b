// Whose board is on the hexes: the player's, or an opponent's, which is edited in the same way.

import { change, changeSeat, openSeat, seatBoard } from "../core/doc.js";
import { h } from "../core/dom.js";
import { state, update } from "../core/store.js";
import { iconButton, textBox } from "../parts/controls.js";
import { t } from "../strings.js";
import { ROOM } from "./arrangement.js";

const MAX_NAME = 40;

export function seats() {
  const opponents = state.board.opponents ?? [];
  /** @param {number | null} seat @param {string} name */
  const button = (seat, name) => h("button", { "aria-pressed": openSeat() === seat, onclick: () => show(seat) }, name);
  const add = () => {
    change({ ...state.board, opponents: [...opponents, { units: [] }] });
    show(opponents.length);
  };
  return h(
    "div",
    { class: "seats segments", role: "group", "aria-label": t("seats") },
    button(null, t("you")),
    opponents.map(({ name }, seat) => button(seat, name || t("opponentN", { n: seat + 1 }))),
    opponents.length < ROOM.opponents && h("button", { onclick: add }, t("newOpponent")),
  );
}

/** In place of the player's gold and the like. */
export function opponentFacts() {
  const seat = openSeat();
  const remove = () => {
    change({ ...state.board, opponents: state.board.opponents.toSpliced(seat, 1) });
    show(null);
  };
  return [
    textBox(
      t("opponentName"),
      seatBoard().name,
      { maxlength: MAX_NAME },
      (typed) => typed.trim(),
      (name, gesture) => changeSeat({ ...seatBoard(), name }, gesture),
    ),
    iconButton("trash", t("removeOpponent"), remove),
  ];
}

/** @param {number | null} seat */
const show = (seat) => update({ seat, selected: null });
