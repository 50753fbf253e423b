// The address names the open board and the mode, so that a reload or a bookmark comes back to both.

import { state, update } from "./store.js";

export function writeAddress() {
  const { doc, mode } = state;
  history.replaceState(null, "", `#${new URLSearchParams({ doc, ...(mode !== "board" && { mode }) })}`);
}

/** @param {Label} mode */
export function openMode(mode) {
  update({ mode, selected: null, lit: [] });
  writeAddress();
}
