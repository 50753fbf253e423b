// Keys and pasting, anywhere in the board's mode.

import { redo, undo } from "../core/doc.js";
import { state } from "../core/store.js";
import { openDialog } from "../parts/dialog.js";
import { saveToFile } from "../saving/sync.js";
import { loadPasted } from "./dialogs.js";

// A code or several lines: a board, rather than a name to search for.
const WHOLE_BOARD = /TFTSet|\S\s*[\r\n]\s*\S|^\s*\{/i;

/** @param {string} key */
export const startsSearch = (key) => key === "Process" || /^[\p{L}/@]$/u.test(key);

/** @param {KeyboardEvent} event */
export function press(event) {
  const { key } = event;
  const target = /** @type {HTMLInputElement} */ (event.target);
  const typing = target.matches("input, textarea, select");
  if (event.ctrlKey || event.metaKey) {
    const action = { z: event.shiftKey ? redo : undo, y: redo, s: state.unsaved && saveToFile }[key.toLowerCase()];
    if (!action || (typing && target.value && target.closest(".search, .ask, .odds-form"))) return;
    event.preventDefault();
    action();
  } else if (typing || event.altKey) return;
  else if (key === "?") openDialog("help");
  else if (startsSearch(key)) {
    if (key === "/") event.preventDefault();
    document.getElementById("search").focus();
  }
}

/** @param {ClipboardEvent} event */
export function paste(event) {
  const text = event.clipboardData.getData("text");
  const target = /** @type {HTMLElement} */ (event.target);
  const forTheBox = target.matches?.("input, textarea") && !(target.id === "search" && WHOLE_BOARD.test(text));
  if (forTheBox || !text.trim()) return;
  event.preventDefault();
  loadPasted(text);
}
