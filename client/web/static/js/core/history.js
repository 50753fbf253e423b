// The board on screen, and the boards that undo and redo lead to.

import { fingerprint, isBlank } from "./snapshot.js";
import { freshForSet, state, update } from "./store.js";

const MAX_UNDO = 200;

/** @returns {Snapshot} */
export const current = () => ({ board: state.board, text: state.text, textBehind: state.textBehind });

/** @type {object | undefined} */
let lastGesture;

/**
 * Show a board, as one step that can be undone. Changes in a row with the same `gesture` share that step.
 * @param {Snapshot} snapshot @param {object} [gesture]
 */
export function step(snapshot, gesture) {
  const goesOn = gesture && gesture === lastGesture;
  const isTakenBack = goesOn && fingerprint(snapshot.board) === fingerprint(state.past.at(-1).board);
  if (isTakenBack) update({ past: state.past.slice(0, -1) });
  else if (!goesOn) update({ past: [...state.past.slice(-MAX_UNDO), current()], future: [] });
  show(snapshot);
  if (!isTakenBack) lastGesture = gesture;
}

/**
 * False if there is nowhere to go.
 * @param {"past" | "future"} from @param {"past" | "future"} to
 */
export function travel(from, to) {
  const snapshot = state[from].at(-1);
  if (!snapshot) return false;
  update({ [from]: state[from].slice(0, -1), [to]: [...state[to], current()], selected: null });
  show(snapshot);
  return true;
}

/** @param {Snapshot} snapshot */
export function show({ board, text, textBehind = false }) {
  lastGesture = undefined;
  if (board.set !== state.board.set) update(freshForSet());
  update({ board, text, textBehind, lit: [], ...(isBlank(board) && { report: null, problem: null }) });
}
