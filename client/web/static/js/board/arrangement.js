// Where things sit, and moving them by hand.

import { entry } from "../core/catalog.js";

export const ROWS = 4;
export const COLUMNS = 7;
export const ITEM_SLOTS = 3;
export const ROOM = { units: ROWS * COLUMNS, bench: 9, shop: 5, items: 20, opponents: 7 };

/** @type {Place[]} */
export const HEXES = Array.from({ length: ROWS * COLUMNS }, (_, n) => ({
  zone: "field",
  row: Math.floor(n / COLUMNS),
  col: n % COLUMNS,
}));

/** @param {Hex} hex */
export const position = ({ row, col }) => ({ x: col + (row % 2) / 2, y: row });

/** @param {Place} place */
export const placeKey = (place) =>
  place && (place.zone === "field" ? `field ${place.row} ${place.col}` : `${place.zone} ${place.index ?? ""}`.trim());
/** @param {Place} a @param {Place} b */
export const samePlace = (a, b) => Boolean(a) && placeKey(a) === placeKey(b);

/** @param {string} key @returns {Place} */
export function placeFrom(key) {
  const [zone, first, second] = /** @type {[Place["zone"], string?, string?]} */ (key.split(" "));
  return zone === "field"
    ? { zone, row: +first, col: +second }
    : { zone, index: first === undefined ? undefined : +first };
}

/**
 * The board with a hex for every unit: its own, or else the nearest free one to where the coach would put it.
 * @param {Board} board @param {Table["report"]} report @returns {Board}
 */
export function seated(board, report) {
  const free = new Set(HEXES);
  /** @param {Hex} wanted */
  const take = (wanted) => {
    const hex = [...free].reduce((best, each) => (apart(each, wanted) < apart(best, wanted) ? each : best));
    free.delete(hex);
    return { row: hex.row, col: hex.col };
  };
  const proposed = [...(report?.layout ?? [])];
  /** @param {Unit} unit */
  const proposal = (unit) => {
    const index = proposed.findIndex(({ id }) => id === unit.id);
    return index < 0 ? null : proposed.splice(index, 1)[0];
  };
  const placed = board.units.map((unit) => {
    if (!hasHex(unit) || !free.size) return null;
    proposal(unit); // used up, so that a second copy gets the other
    return { ...unit, ...take(unit) };
  });
  // Those that the layout has go first, so that one that the plan takes off cannot stand on their hex.
  for (const isLeftOut of [false, true]) {
    for (const [index, unit] of board.units.entries()) {
      if (placed[index] || entry(unit.id).counts_from_bench || !free.size) continue;
      const hex = isLeftOut ? (proposed.shift() ?? { row: 1, col: 3 }) : proposal(unit);
      if (hex) placed[index] = { ...unit, ...take(hex) };
    }
  }
  const units = board.units.map(({ row, col, ...hexless }, index) => placed[index] ?? hexless);
  return { ...board, units };
}

/** @param {Hex} unit */
export const hasHex = (unit) => Number.isInteger(unit.row) && Number.isInteger(unit.col);

/**
 * The list of the board that a place is in, and the index there: -1 if the place is empty.
 * @param {Board} board @param {Place} place @returns {[List, number]}
 */
export function locate(board, place) {
  if (place.zone === "field")
    return ["units", board.units.findIndex(({ row, col }) => row === place.row && col === place.col)];
  const list = /** @type {List} */ (place.zone);
  return [list, place.index < (board[list]?.length ?? 0) ? place.index : -1];
}

/** @param {Board} board @param {Place} place @returns {Thing | undefined} */
export function at(board, place) {
  if (!place) return undefined;
  const [list, index] = locate(board, place);
  const thing = board[list]?.[index];
  return typeof thing === "object" && !thing.id ? undefined : thing;
}

/** @param {Board} board @param {Place} place */
export function unitAt(board, place) {
  const thing = at(board, place);
  return typeof thing === "string" ? undefined : thing;
}

/**
 * The board with `thing` in a place; nothing empties it.
 * @param {Board} board @param {Place} place @param {Thing | null} thing @returns {Board}
 */
export function withAt(board, place, thing) {
  const [list, index] = locate(board, place);
  const things = [...(board[list] ?? [])];
  if (thing) things[index < 0 ? things.length : index] = typeof thing === "string" ? thing : fitted(thing, place);
  else if (index >= 0) things.splice(index, 1);
  return { ...board, [list]: things };
}

/**
 * The board with a unit moved within its zone, changing places with any that is there.
 * @param {Board} board @param {Place} from @param {Place} to
 */
export function moved(board, from, to) {
  const [unit, other] = [unitAt(board, from), unitAt(board, to)];
  if (from.zone !== "field") return withAt(withAt(board, to, unit), from, other);
  const units = board.units.map((each) =>
    each === unit ? fitted(unit, to) : each === other ? fitted(other, from) : each,
  );
  return { ...board, units };
}

// A place off the field has no row or column, so the unit loses its own.
/** @param {Unit} unit @param {Place} place */
const fitted = (unit, { zone, row, col }) => (zone === "shop" ? { id: unit.id } : { ...unit, row, col });

/** @param {Hex} a @param {Hex} b */
function apart(a, b) {
  return Math.hypot(position(a).x - position(b).x, 1.5 * (a.row - b.row));
}
