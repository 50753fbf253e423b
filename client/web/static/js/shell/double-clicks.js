// The second half of a double click must not land on a screen that the first half has just opened.

import { state } from "../core/store.js";

const screen = () => JSON.stringify([state.mode, state.comp, state.about, state.filter.narrowings.length]);
let firstClickedOn = "";

/** @param {MouseEvent} event a click or a double click, before it reaches its target */
export function dropStrayClick(event) {
  if (event.detail < 2) firstClickedOn = screen();
  else if (firstClickedOn !== screen()) {
    event.preventDefault();
    event.stopPropagation();
  }
}
