// A board between the page's form and the daemon's. A snapshot is the board, with its text if it came as one.

import { state, toast } from "./store.js";
import { isPassing, one } from "./wire.js";

/** @param {Board} board */
export const isBlank = (board) => !board.units.length && !board.bench?.length;

/** @param {number | null} set @returns {Snapshot} */
export const blankSnapshot = (set) => ({ board: { set: set ?? undefined, units: [] }, text: null, textBehind: false });

/**
 * A board in any form that the daemon reads, with ids for its names.
 * @param {Wire.Board | string} board @param {number} set @param {Wire.Edit[]} [edits]
 */
export async function read(board, set, edits) {
  const { edited } = await one({ type: "apply", board, set, edits, lang: state.lang });
  return { ...edited, board: withWholeUnits(edited.board) };
}

/** @param {Wire.Board | string} put @param {number} set @returns {Promise<Snapshot>} */
export async function snapshotOf(put, set) {
  const { board } = await read(put, set);
  return { board, text: typeof put === "string" ? put : null, textBehind: false };
}

/**
 * What to put. A board that came as text goes back as text, with its writer's comments and spellings.
 * @param {Snapshot} snapshot
 */
export async function written({ board, text, textBehind }) {
  if (!textBehind) return text ?? board;
  try {
    return (await one({ type: "apply", board: text, to: board, set: board.set, lang: state.lang })).edited.text;
  } catch (error) {
    if (isPassing(error)) throw error;
    toast(error.message);
    return board;
  }
}

/** @param {Wire.Board | string} board @param {number} [set] */
export async function asText(board, set) {
  if (typeof board === "string") return board;
  return read(board, set).then(
    ({ text }) => text,
    () => JSON.stringify(board),
  );
}

/** @param {Wire.Board} board @returns {Board} */
export function withWholeUnits(board) {
  /** @param {(Unit | string)[]} list */
  const units = (list = []) => list.map((unit) => (typeof unit === "string" ? { id: unit } : unit));
  return { ...board, units: units(board.units), bench: units(board.bench), shop: units(board.shop) };
}

/**
 * The same for equal boards. The daemon hands one back with its keys in its own order and without the empty ones.
 * @param {Wire.Board | string} board
 */
export function fingerprint(board) {
  /** @param {unknown} value */
  const filled = (value) =>
    value !== null && value !== undefined && value !== "" && (typeof value !== "object" || Object.keys(value).length);
  return JSON.stringify(board, (_, value) =>
    value?.constructor === Object
      ? Object.fromEntries(
          Object.entries(value)
            .filter(([, each]) => filled(each))
            .sort(([a], [b]) => (a < b ? -1 : 1)),
        )
      : value,
  );
}
