// What dropping and tapping do. What the player already has moves by the game's steps; the rest is setting up.

import { state, toast, update } from "../core/store.js";
import { table } from "../core/table.js";
import { t } from "../strings.js";
import { at, samePlace, unitAt } from "./arrangement.js";
import { discard, placeItem, placeUnit, rearrange } from "./setup.js";
import { buy, equipping, sell, send, shown } from "./steps.js";

/**
 * A tap picks a place, and a second tap on an empty one moves what was picked.
 * @param {Place} place
 */
export function tap(place) {
  const { selected } = state;
  const [held, there] = [at(shown(), selected), at(shown(), place)];
  if (place.zone === "field") update({ cursor: place });
  if (place.zone === "shop" && !table().canSetUp) return there && buy(place);
  if (samePlace(selected, place)) return update({ selected: null });
  const isForUnit = !there && place.zone !== "items" && place.zone !== "shop";
  if (held && (selected.zone === "items" ? unitAt(shown(), place) : isForUnit)) return drop({ from: selected }, place);
  update({ selected: place, ...(!there && { shelf: place.zone === "items" ? "items" : "units" }) });
}

/** @param {Held} held @param {Place} to */
export function drop(held, to) {
  const { from } = held;
  const source = at(shown(), from);
  if (from && (!source || samePlace(from, to))) return;
  if (to.zone === "picker") return from && discard(held);
  const item = held.item ?? (typeof source === "string" ? source : source?.items?.[held.slot]);
  if (item) return dropItem(held, item, to);
  if (to.zone === "items") return;
  update({ selected: null, ...(to.zone === "field" && { cursor: to }) });
  if (!from) return placeUnit(held.unit, to);
  if (from.zone === to.zone && table().canSetUp) return rearrange(from, to);
  if (from.zone === "shop") return to.zone !== "shop" && buy(from, to);
  return to.zone === "shop" ? sell(from) : send(from, to);
}

/** @param {Held} held @param {string} item @param {Place} to */
function dropItem(held, item, to) {
  const isLoose = held.from?.zone === "items";
  if (to.zone === "items") return !isLoose && placeItem(held, item, to);
  if (to.zone === "shop" || !unitAt(shown(), to)) return toast(t("dropItemOnUnit"));
  if (held.from) update({ selected: null });
  return isLoose ? table().play([equipping(to, item)]) : placeItem(held, item, to);
}
