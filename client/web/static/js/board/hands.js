// What dropping, tapping and typing do to the board.

import { nameOf } from "../core/catalog.js";
import { change } from "../core/doc.js";
import { state, toast, update } from "../core/store.js";
import { t } from "../strings.js";
import { at, ITEM_SLOTS, locate, moved, ROOM, samePlace, seated, unitAt, withAt } from "./arrangement.js";

export const shown = () => seated(state.board, state.report);

/**
 * A tap picks a place, and a second tap on an empty one moves what was picked.
 * @param {Place} place
 */
export function tap(place) {
  const { selected } = state;
  const [held, there] = [at(shown(), selected), at(shown(), place)];
  if (place.zone === "field") update({ cursor: place });
  if (samePlace(selected, place)) return update({ selected: null });
  if (held && (selected.zone === "items" ? unitAt(shown(), place) : !there && place.zone !== "items"))
    return drop({ from: selected }, place);
  update({ selected: place, ...(!there && { shelf: place.zone === "items" ? "items" : "units" }) });
}

/** @param {Held} held @param {Place} to */
export function drop(held, to) {
  const board = shown();
  const source = at(board, held.from);
  if (held.from && (!source || samePlace(held.from, to))) return;
  const item = held.item ?? (typeof source === "string" ? source : source?.items?.[held.slot]);
  if (to.zone === "picker") return held.from && discard(held);
  if (item) return dropItem(board, held, item, to);
  if (to.zone !== "items") dropUnit(board, held, to);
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

/**
 * Put a unit in the picked empty place, or else leave its hex to the coach.
 * @param {Unit} unit
 */
export function addUnit(unit) {
  const { selected } = state;
  if (selected && selected.zone !== "items" && !at(shown(), selected)) return drop({ unit }, selected);
  if (hasRoom(state.board, { zone: "units" })) change({ ...state.board, units: [...state.board.units, unit] });
  update({ selected: null });
}

/**
 * Give an item to the picked unit, or else keep it loose.
 * @param {string} item
 */
export function addItem(item) {
  const holder = state.selected?.zone !== "shop" && unitAt(shown(), state.selected);
  drop({ item }, holder ? state.selected : { zone: "items" });
}

/** @param {Place} place @param {Partial<Unit>} changes */
export function revise(place, changes) {
  if (!unitAt(shown(), place)) return;
  const [list, index] = locate(shown(), place);
  /** @type {Thing[]} */
  const things = state.board[list];
  change({
    ...state.board,
    [list]: things.with(index, { ...unitAt(state.board, { zone: list, index }), ...changes }),
  });
}

/** @param {Held} held */
export function discard(held) {
  const board = shown();
  if (!at(board, held.from)) return;
  if (held.slot !== undefined)
    return revise(held.from, { items: unitAt(board, held.from).items.toSpliced(held.slot, 1) });
  const [list, index] = locate(board, held.from);
  change({ ...state.board, [list]: state.board[list].toSpliced(index, 1) });
  update({ selected: null });
}

/**
 * A unit that the player owns never loses its stars and items: one that a new unit displaces goes to the bench.
 * @param {Board} board @param {Held} held @param {Place} to
 */
function dropUnit(board, { unit, from }, to) {
  const isOwned = Boolean(from) && from.zone !== "shop";
  const moving = unit ?? unitAt(board, from);
  if (isOwned && to.zone === "shop" && (moving.star > 1 || moving.items?.length))
    return toast(t("notToShop", { unit: nameOf(moving.id) }));
  const displaced = !isOwned && to.zone !== "shop" && unitAt(board, to);
  if (!hasRoom(board, displaced ? { zone: "bench" } : to, from)) return;
  if (displaced) {
    const placed = withAt(withAt(board, to, moving), { zone: "bench" }, displaced);
    change(from ? withAt(placed, from, null) : placed);
    if (to.zone === "field") toast(t("benched", { unit: nameOf(displaced.id) }));
  } else change(from ? moved(board, from, to) : withAt(board, to, unit));
  update({ selected: null, ...(to.zone === "field" && { cursor: to }) });
}

/** @param {Board} board @param {Held} held @param {string} item @param {Place} to */
function dropItem(board, held, item, to) {
  if (to.zone === "items") {
    /** @type {Place} */
    const loose = { zone: "items" };
    if (held.from?.zone === "items" || !hasRoom(board, loose)) return;
    return change(withAt(held.from ? without(board, held) : state.board, loose, item));
  }
  const holder = to.zone !== "shop" && unitAt(board, to);
  if (!holder) return toast(t("dropItemOnUnit"));
  const items = [...(holder.items ?? []), item];
  if (items.length > ITEM_SLOTS) return toast(t("handsFull", { unit: nameOf(holder.id) }));
  change(withAt(without(board, held), to, { ...holder, items }));
  if (held.from) update({ selected: null });
}

/** @param {Board} board @param {Held} held */
function without(board, { from, slot }) {
  if (!from) return board;
  const source = unitAt(board, from);
  return withAt(board, from, slot === undefined ? null : { ...source, items: source.items.toSpliced(slot, 1) });
}

/** @param {Board} board @param {Place} to @param {Place} [from] */
function hasRoom(board, to, from) {
  const [list, index] = locate(board, to);
  if (index >= 0 || from?.zone === to.zone || (board[list]?.length ?? 0) < ROOM[list]) return true;
  toast(t("noRoom"));
  return false;
}
