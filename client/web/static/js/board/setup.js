// Setting a position up: units and items come from nowhere and go nowhere, and no gold moves.

import { nameOf } from "../core/catalog.js";
import { applyEdits, change } from "../core/doc.js";
import { state, toast, update } from "../core/store.js";
import { t } from "../strings.js";
import { at, locate, moved, ROOM, unitAt, withAt } from "./arrangement.js";
import { equipping, shown } from "./steps.js";

/**
 * Put a unit in the picked empty place, or else leave its hex to the coach.
 * @param {Unit} unit
 */
export function addUnit(unit) {
  const { selected } = state;
  if (selected && selected.zone !== "items" && !at(shown(), selected)) placeUnit(unit, selected);
  else if (hasRoom(state.board, { zone: "units" })) change({ ...state.board, units: [...state.board.units, unit] });
  update({ selected: null });
}

/**
 * Give an item to the picked unit, or else keep it loose.
 * @param {string} item
 */
export const addItem = (item) => placeItem({ item }, item, pickedHolder() ?? { zone: "items" });

export const pickedHolder = () =>
  state.selected?.zone !== "shop" && unitAt(shown(), state.selected) ? state.selected : null;

/**
 * A unit that the new one displaces goes to the bench, so that it keeps its stars and items.
 * @param {Unit} unit @param {Place} to
 */
export function placeUnit(unit, to) {
  const board = shown();
  const displaced = to.zone !== "shop" && unitAt(board, to);
  if (!hasRoom(board, displaced ? { zone: "bench" } : to)) return;
  const placed = withAt(board, to, unit);
  change(displaced ? withAt(placed, { zone: "bench" }, displaced) : placed);
  if (displaced && to.zone === "field") toast(t("benched", { unit: nameOf(displaced.id) }));
}

/**
 * An item from the list or off another unit. The daemon says whether its new holder can take it.
 * @param {Held} held @param {string} item @param {Place} to
 */
export function placeItem({ from, slot }, item, to) {
  if (to.zone === "items" && !hasRoom(state.board, { zone: "items" })) return;
  /** @param {Board} board */
  const loosened = (board) => withAt(from ? withoutItem(board, from, slot) : board, { zone: "items" }, item);
  return to.zone === "items" ? change(loosened(state.board)) : applyEdits([equipping(to, item)], loosened);
}

/** @param {Place} from @param {Place} to */
export const rearrange = (from, to) => change(moved(shown(), from, to));

/** @param {Place} place @param {Partial<Unit>} changes */
export function revise(place, changes) {
  if (unitAt(shown(), place)) change(revised(state.board, place, changes));
}

/** @param {Held} held */
export function discard({ from, slot }) {
  if (!at(shown(), from)) return;
  if (slot !== undefined) return change(withoutItem(state.board, from, slot));
  const [list, index] = locate(shown(), from);
  change({ ...state.board, [list]: state.board[list].toSpliced(index, 1) });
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
