// What the buttons under the shop do, and the game's keys for them.

import { unitAt } from "../board/arrangement.js";
import { pointedPlace } from "../board/spot.js";
import { buy, sell, send, shown } from "../board/steps.js";
import { h } from "../core/dom.js";
import { state, toast } from "../core/store.js";
import { act, practice } from "./game.js";
import { t } from "./strings.js";

/** @type {{ key: string, label: Parameters<typeof t>[0], run: (pointed?: Place) => unknown }[]} */
const ACTIONS = [
  { key: "D", label: "reroll", run: () => act("play", [{ op: "reroll" }]) },
  { key: "F", label: "xp", run: () => act("play", [{ op: "xp" }]) },
  { key: "E", label: "sell", run: (pointed) => onUnit(sell, pointed) },
  { key: "W", label: "send", run: (pointed) => onUnit(send, pointed) },
  { key: "H", label: "hint", run: () => act("hint") },
  { key: "N", label: "end", run: () => act("end") },
];

export const actionButtons = () =>
  h(
    "div",
    { class: "turn-actions" },
    ACTIONS.map(({ key, label, run }) =>
      h(
        "button",
        { class: label === "end" && "fix", "aria-keyshortcuts": key, onclick: () => run() },
        h("kbd", { "aria-hidden": true }, key),
        t(label),
      ),
    ),
  );

/** A key that is held down acts once, or it would spend a whole bank. @param {KeyboardEvent} event */
export function press(event) {
  const { key, repeat, ctrlKey, metaKey, altKey } = event;
  if (!practice.game || practice.game.over || repeat || ctrlKey || metaKey || altKey) return;
  /** @type {Place} */
  const card = { zone: "shop", index: Number(key) - 1 };
  if (unitAt(shown(), card)) buy(card);
  else ACTIONS.find((action) => action.key === key.toUpperCase())?.run(pointedPlace());
}

/** @param {(place: Place) => unknown} step @param {Place} [pointed] */
function onUnit(step, pointed) {
  const place = [pointed, state.selected].find((each) => each?.zone !== "shop" && unitAt(shown(), each));
  return place ? step(place) : toast(t("pointFirst"));
}
