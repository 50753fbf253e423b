// Setting a position up: units and items come from nowhere and go nowhere, and no gold moves.

import { nameOf } from "../core/catalog.js";
import { applyEdits, changeSeat, seatBoard } from "../core/doc.js";
import { state, toast, update } from "../core/store.js";
import { t } from "../strings.js";
import { at, locate, moved, ROOM, unitAt, withAt } from "./arrangement.js";
import { equipping, shown } from "./steps.js";

/**
 * Put a unit in the picked empty place, or else leave its hex to the coach.
 * @param {Unit} unit
 */
export function addUnit(unit, gesture = {}) {
  const [{ selected }, board] = [state, seatBoard()];
  if (selected && selected.zone !== "items" && !at(shown(), selected)) placeUnit(unit, selected, gesture);
  else if (hasRoom(board, { zone: "units" })) {
    changeSeat({ ...board, units: [...board.units, unit] }, gesture);
    settle(gesture);
  }
  update({ selected: null });
}

/**
 * Give an item to the picked unit, or else keep it loose.
 * @param {string} item @param {Place} to
 */
export const addItem = (item, to = pickedHolder() ?? { zone: "items" }) => placeItem({ item }, item, to);

/**
 * Have the daemon merge copies and combine components, as part of the change that brought them together.
 * @param {object} gesture
 */
export function settle(gesture) {
  if (state.link === "live") applyEdits([{ op: "settle" }], { gesture });
}

export const pickedHolder = () =>
  state.selected?.zone !== "shop" && unitAt(shown(), state.selected) ? state.selected : null;

/**
 * A unit that the new one displaces goes to the bench, so that it keeps its stars and items.
 * @param {Unit} unit @param {Place} to
 */
export function placeUnit(unit, to, gesture = {}) {
  const board = shown();
  const displaced = to.zone !== "shop" && unitAt(board, to);
  if (!hasRoom(board, displaced ? { zone: "bench" } : to)) return;
  const placed = withAt(board, to, unit);
  changeSeat(displaced ? withAt(placed, { zone: "bench" }, displaced) : placed, gesture);
  settle(gesture);
  if (displaced && to.zone === "field") toast(t("benched", { unit: nameOf(displaced.id) }));
}

/**
 * An item from the list or off another unit. The daemon says whether its new holder can take it.
 * @param {Held} held @param {string} item @param {Place} to
 */
export function placeItem({ from, slot }, item, to) {
  if (to.zone === "items" && !hasRoom(seatBoard(), { zone: "items" })) return;
  /** @param {Board} board */
  const loosened = (board) => withAt(from ? withoutItem(board, from, slot) : board, { zone: "items" }, item);
  return to.zone === "items"
    ? changeSeat(loosened(seatBoard()))
    : applyEdits([equipping(to, item)], { prepare: loosened });
}

/** @param {Place} from @param {Place} to */
export const rearrange = (from, to) => changeSeat(moved(shown(), from, to));

/** @param {Place} place @param {Partial<Unit>} changes */
export function revise(place, changes) {
  if (!unitAt(shown(), place)) return;
  const gesture = {};
  changeSeat(revised(seatBoard(), place, changes), gesture);
  settle(gesture);
}

/** @param {Held} held */
export function discard({ from, slot }) {
  if (!at(shown(), from)) return;
  if (slot !== undefined) return changeSeat(withoutItem(seatBoard(), from, slot));
  const [list, index] = locate(shown(), from);
  changeSeat({ ...seatBoard(), [list]: seatBoard()[list].toSpliced(index, 1) });
  update({ selected: null });
}

/** @param {Board} board @param {Place} place @param {number} slot */
const withoutItem = (board, place, slot) =>
  revised(board, place, { items: unitAt(shown(), place).items.toSpliced(slot, 1) });

/** @param {Board} board @param {Place} place @param {Partial<Unit>} changes @returns {Board} */
function revised(board, place, changes) {
  const [list, index] = locate(shown(), place);
  /** @type {Thing[]} */
  const things = board[list];
  return { ...board, [list]: things.with(index, { ...unitAt(board, { zone: list, index }), ...changes }) };
}

/** @param {Board} board @param {Place} to */
function hasRoom(board, to) {
  const [list, index] = locate(board, to);
  if (index >= 0 || (board[list]?.length ?? 0) < ROOM[list]) return true;
  toast(t("noRoom"));
  return false;
}

/**
 * The board's opponents and some more. Throws if they are too many, so that none is dropped.
 * @param {Wire.Board[]} more
 */
export function withOpponents(more) {
  const opponents = [...(state.board.opponents ?? []), ...more];
  if (opponents.length > ROOM.opponents) throw { message: t("lobbyFull", { n: ROOM.opponents }) };
  return opponents;
}
