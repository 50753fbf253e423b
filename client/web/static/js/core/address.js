// The address names the open board and the mode, so that a reload or a bookmark comes back to both.
// What was being read goes with the tab's history entry, which a reload keeps too.

import { keysOf } from "./keys.js";
import { state, update } from "./store.js";

export function writeAddress() {
  const { doc, mode } = state;
  history.replaceState(history.state, "", `#${new URLSearchParams({ doc, ...(mode !== "board" && { mode }) })}`);
}

/**
 * Go to a screen, from which the browser's Back returns.
 * @param {Label} mode
 * @param {{comp?: string | null, about?: string}} reading
 */
export function openMode(mode, reading = {}) {
  const screen = { mode, ...reading };
  if (keysOf(screen).some((key) => screen[key] !== state[key])) history.pushState(history.state, "");
  update({ ...screen, selected: null, lit: [] });
  writeAddress();
}

export function keepReading() {
  const { board, tierFilter, comp, filter, about } = state;
  const kept = JSON.stringify({ set: board.set, reading: { tierFilter, comp, filter, about } });
  if (kept !== history.state) history.replaceState(kept, "");
}

/** @param {string | null} kept the history entry's state, from before the page was first drawn */
export function resumeReading(kept) {
  const { set, reading } = JSON.parse(kept ?? "{}");
  if (reading && set === state.board.set) update(reading);
}
