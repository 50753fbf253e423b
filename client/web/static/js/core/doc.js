// Changing the open board. Each change is one step that can be undone, and goes to the daemon.

import { isStored, publish, whenOpen } from "../saving/sync.js";
import { currentSet } from "./catalog.js";
import { step, travel } from "./history.js";
import { blankSnapshot, fingerprint, isBlank, read, snapshotOf, withWholeUnits } from "./snapshot.js";
import { state, toast, update } from "./store.js";
import { one } from "./wire.js";

/** @param {Board} board @param {object} [gesture] changes in a row with the same one are undone together */
export function change(board, gesture) {
  board = { ...board, set: board.set ?? currentSet() ?? undefined };
  if (fingerprint(board) === fingerprint(state.board)) return;
  step({ board, text: state.text, textBehind: state.text !== null }, gesture);
  publish();
}

/** The opponent whose board is on the hexes, or null for the player. An undo can take an opponent away. */
export const openSeat = () => (state.board.opponents?.[state.seat] ? state.seat : null);

/** @returns {Board} */
export const seatBoard = (seat = openSeat()) =>
  seat === null ? state.board : { ...withWholeUnits(state.board.opponents[seat]), set: state.board.set };

/** @param {Board} board @param {object} [gesture] */
export function changeSeat(board, gesture, seat = openSeat()) {
  if (seat === null) return change(board, gesture);
  change({ ...state.board, opponents: state.board.opponents.with(seat, { ...board, set: undefined }) }, gesture);
}

/**
 * Put another board in this one's place. The opponents stay, unless it brings its own.
 * @param {Board} board
 */
export async function replaceBoard(board) {
  await switchSet(board.set ?? currentSet()); // a step of its own, so that undo finds that set's board
  change({ ...board, opponents: board.opponents?.length ? board.opponents : state.board.opponents });
  update({ seat: null, selected: null, odds: {} });
}

/** @type {Promise<unknown>} */
let lastEdit = Promise.resolve();

/**
 * Have the daemon play steps or make edits, each call on the board that the one before it left.
 * False, with the reason shown, if it refuses.
 * @param {Wire.Edit[]} edits @param {{ prepare?: (board: Board) => Board, gesture?: object }} [options] `prepare` changes the board first
 */
export function applyEdits(edits, { prepare = (board) => board, gesture } = {}) {
  const [{ doc }, seat] = [state, openSeat()];
  /** @returns {Promise<boolean>} */
  const attempt = async () => {
    if (doc !== state.doc) return false;
    const before = state.board;
    const { board } = await read(prepare(seatBoard(seat)), currentSet(), edits);
    if (state.board !== before) return attempt();
    changeSeat(board, gesture, seat);
    return true;
  };
  const outcome = lastEdit.then(attempt).catch((error) => {
    toast(error.message);
    return false;
  });
  lastEdit = outcome;
  return outcome;
}

/**
 * Go back to a board that the daemon kept, or to a file's text.
 * @param {Wire.Board | string} board @param {number} set
 */
export async function restore(board, set) {
  step(await snapshotOf(board, set));
  update({ selected: null });
  publish();
}

/**
 * Units belong to one set, so each set goes back to its own last board.
 * @param {number} set
 */
export async function switchSet(set) {
  await whenOpen();
  if (set === state.board.set) return;
  const { doc } = state;
  // Stored first, and under its set, which another program may have left unsaid.
  if (isStored() || !isBlank(state.board)) await publish();
  const snapshot = isStored() && (await lastBoardOf(set));
  if (doc !== state.doc) return;
  step(snapshot || blankSnapshot(set));
  update({ selected: null });
  publish();
}

export const undo = () => travel("past", "future") && publish();
export const redo = () => travel("future", "past") && publish();

/** @param {number} set */
async function lastBoardOf(set) {
  const { versions } = await one({ type: "versions", doc: state.doc, lang: state.lang });
  const ofSet = versions.filter((version) => version.set === set).sort((a, b) => Number(a.aside) - Number(b.aside));
  for (const { board } of ofSet) {
    const snapshot = await snapshotOf(board, set).catch(() => blankSnapshot(null));
    if (snapshot.board.set === set) return snapshot;
  }
}
