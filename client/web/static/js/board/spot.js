// What every hex and tray slot has in common: tapping, dragging, keys and a spoken label.

import { nameOf } from "../core/catalog.js";
import { classes } from "../core/dom.js";
import { state, update } from "../core/store.js";
import { itemBadge, unitHex } from "../parts/tokens.js";
import { t } from "../strings.js";
import { placeKey, samePlace } from "./arrangement.js";
import { drags } from "./drag.js";
import { discard, revise, tap } from "./hands.js";

/**
 * The props of the button for a place that holds `thing`: a unit, an item's id or nothing.
 * @param {string} kind @param {Place} place @param {Thing | undefined} thing @param {string} where @returns {Props}
 */
export function spot(kind, place, thing, where) {
  const label = `${where}: ${describe(thing)}`;
  return {
    class: classes(kind, thing && "filled", samePlace(state.over, place) && "over"),
    "data-place": placeKey(place),
    "aria-label": label,
    "aria-pressed": samePlace(state.selected, place),
    title: thing && describe(thing),
    onclick: () => tap(place),
    ondblclick: () =>
      typeof thing === "object" && place.zone !== "shop" && revise(place, { star: ((thing.star ?? 1) % 3) + 1 }),
    onpointerdown: thing
      ? drags({ from: place }, () => (typeof thing === "string" ? itemBadge(thing) : unitHex(thing)))
      : null,
    oncontextmenu: (event) => {
      if (!thing) return;
      event.preventDefault();
      if (event.pointerType !== "touch") discard({ from: place }); // a long press is how a touch drag starts
    },
    onkeydown: (event) => press(event, place),
  };
}

/** @param {KeyboardEvent} event @param {Place} place */
function press(event, place) {
  const { key } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (key === "Delete" || key === "Backspace") discard({ from: place });
  else if (/^[1-4]$/.test(key) && place.zone !== "shop") revise(place, { star: Number(key) });
  else if (/^\p{L}$/u.test(key) || key === "Process" || key === "/") update({ selected: place }); // the page's keys pass it to the search box
}

/** @param {Thing | undefined} thing */
function describe(thing) {
  if (!thing) return t("empty");
  if (typeof thing === "string") return nameOf(thing);
  return [nameOf(thing.id), thing.star && t("stars", { n: thing.star }), ...(thing.items ?? []).map(nameOf)]
    .filter(Boolean)
    .join(", ");
}
