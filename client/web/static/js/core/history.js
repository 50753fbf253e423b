// The board on screen, and the boards that undo and redo lead to.

import { isBlank } from "./snapshot.js";
import { state, update } from "./store.js";

const MAX_UNDO = 200;

/** @returns {Snapshot} */
export const current = () => ({ board: state.board, text: state.text, textBehind: state.textBehind });

/**
 * Show a board, as one step that can be undone.
 * @param {Snapshot} snapshot
 */
export function step(snapshot) {
  update({ past: [...state.past.slice(-MAX_UNDO), current()], future: [] });
  show(snapshot);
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
  if (board.set !== state.board.set) update({ report: null, trait: null, cost: null, odds: {}, tierFilter: {} });
  update({ board, text, textBehind, lit: [], ...(isBlank(board) && { report: null, problem: null }) });
}
