// What every hex and tray slot has in common: tapping, dragging, keys and a spoken label.

import { nameOf } from "../core/catalog.js";
import { classes } from "../core/dom.js";
import { state, update } from "../core/store.js";
import { table } from "../core/table.js";
import { itemBadge, unitHex } from "../parts/tokens.js";
import { startsSearch } from "../shell/shortcuts.js";
import { t } from "../strings.js";
import { placeFrom, placeKey, samePlace } from "./arrangement.js";
import { drags } from "./drag.js";
import { tap } from "./hands.js";
import { discard, revise } from "./setup.js";
import { buy } from "./steps.js";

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
    onpointerdown: thing
      ? drags({ from: place }, () => (typeof thing === "string" ? itemBadge(thing) : unitHex(thing)))
      : null,
    ...(table().canSetUp && settingUp(place, thing)),
  };
}

/** The place that a key is meant for: the one under the mouse, or else the one with the focus. */
export function pointedPlace() {
  const element = document.querySelector(".filled[data-place]:hover, .piece:hover") ?? document.activeElement;
  const key = element?.getAttribute("data-place");
  return key ? placeFrom(key) : null;
}

/** @param {Place} place @param {Thing | undefined} thing @returns {Props} */
function settingUp(place, thing) {
  return {
    ondblclick: () => {
      if (typeof thing !== "object") return;
      if (place.zone === "shop") buy(place);
      else revise(place, { star: ((thing.star ?? 1) % 3) + 1 });
    },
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
  else if (startsSearch(key)) update({ selected: place }); // the page's keys pass it to the search box
}

/** @param {Thing | undefined} thing */
function describe(thing) {
  if (!thing) return t("empty");
  if (typeof thing === "string") return nameOf(thing);
  return [nameOf(thing.id), thing.star && t("stars", { n: thing.star }), ...(thing.items ?? []).map(nameOf)]
    .filter(Boolean)
    .join(", ");
}
