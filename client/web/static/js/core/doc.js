// Changing the open board. Each change is one step that can be undone, and goes to the daemon.

import { seated } from "../board/arrangement.js";
import { isStored, publish, whenOpen } from "../saving/sync.js";
import { currentSet } from "./catalog.js";
import { step, travel } from "./history.js";
import { blankSnapshot, fingerprint, isBlank, read, snapshotOf } from "./snapshot.js";
import { state, toast, update } from "./store.js";
import { one } from "./wire.js";

/** @param {Board} board */
export function change(board) {
  board = { ...board, set: board.set ?? currentSet() ?? undefined };
  if (fingerprint(board) === fingerprint(state.board)) return;
  step({ board, text: state.text, textBehind: state.text !== null });
  publish();
}

/**
 * Put another board in this one's place. The opponents stay, unless it brings its own.
 * @param {Board} board
 */
export async function replaceBoard(board) {
  await switchSet(board.set ?? currentSet()); // a step of its own, so that undo finds that set's board
  change({ ...board, opponents: board.opponents?.length ? board.opponents : state.board.opponents });
}

/** @type {Promise<unknown>} */
let lastEdit = Promise.resolve();

/**
 * Have the daemon play steps or make edits, each call on the board that the one before it left.
 * False, with the reason shown, if it refuses.
 * @param {Wire.Edit[]} edits @param {(board: Board) => Board} [prepare] what to change first
 */
export function applyEdits(edits, prepare = (board) => board) {
  const { doc } = state;
  /** @returns {Promise<boolean>} */
  const attempt = async () => {
    if (doc !== state.doc) return false;
    const before = state.board;
    // The daemon must see who stands on a hex, and units that the coach placed have none written down.
    const start = edits.some(({ op, row }) => op === "field" && row !== undefined)
      ? seated(before, state.report)
      : before;
    const { board } = await read(prepare(start), currentSet(), edits);
    if (state.board !== before) return attempt();
    change(board);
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
