// Dragging with any pointer. The browser's own drag and drop does not work by touch.

import { h, patch } from "../core/dom.js";
import { state, update } from "../core/store.js";
import { placeFrom, samePlace } from "./arrangement.js";
import { drop } from "./hands.js";

const SLACK_PX = 5;

/**
 * A pointerdown handler that drags `held`, drawn as `look()`.
 * @type {(held: Held, look: () => View) => (down: PointerEvent) => void}
 */
export const drags = (held, look) => (down) => {
  if (down.button !== 0 || !down.isPrimary) return;
  down.stopPropagation();
  const ghost = Object.assign(document.createElement("div"), { className: "ghost" });
  const listening = new AbortController();
  /** @param {string} type @param {Handler} listener */
  const listen = (type, listener) => addEventListener(type, listener, { signal: listening.signal });
  const end = () => {
    listening.abort();
    ghost.remove();
    if (state.dragging) update({ dragging: null, over: null });
  };
  listen("pointermove", (move) => {
    if (!ghost.isConnected) {
      if (Math.hypot(move.clientX - down.clientX, move.clientY - down.clientY) < SLACK_PX) return;
      patch(ghost, [h("div", { "aria-hidden": true }, look())]);
      document.body.append(ghost);
      update({ dragging: held });
    }
    ghost.style.translate = `${move.clientX}px ${move.clientY}px`;
    const over = placeUnder(move);
    if (over ? !samePlace(over, state.over) : state.over) update({ over });
  });
  listen("pointerup", (up) => {
    const to = ghost.isConnected && placeUnder(up);
    if (ghost.isConnected) swallowClick();
    end();
    if (to) drop(held, to);
  });
  listen("pointercancel", end);
  listen("keydown", ({ key }) => key === "Escape" && end());
};

/** @param {PointerEvent} event */
function placeUnder({ clientX, clientY }) {
  const key = document.elementFromPoint(clientX, clientY)?.closest("[data-place]")?.getAttribute("data-place");
  return key ? placeFrom(key) : null;
}

// A drag that ends where it began would count as a click too. On a busy machine the next tap can beat the timer.
function swallowClick() {
  const swallowing = new AbortController();
  const options = { capture: true, signal: swallowing.signal };
  addEventListener("click", (event) => event.stopPropagation(), options);
  addEventListener("pointerdown", () => swallowing.abort(), options);
  setTimeout(() => swallowing.abort());
}
