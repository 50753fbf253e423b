// The bench, the shop and the loose items.

import { classes, h } from "../core/dom.js";
import { state } from "../core/store.js";
import { table } from "../core/table.js";
import { itemBadge, unitCard } from "../parts/tokens.js";
import { t } from "../strings.js";
import { at, hasHex, ROOM } from "./arrangement.js";
import { spot } from "./spot.js";
import { shown } from "./steps.js";

/** @param {unknown} [shopTools] buttons for the shop's heading */
export function trays(shopTools) {
  const { bench = [], shop = [], items = [] } = table().board;
  const hexless = shown().units.map((unit, index) => !hasHex(unit) && slot({ zone: "units", index }, unit, true));
  return h(
    "div",
    { class: "trays" },
    tray("bench", bench, ROOM.bench, hexless.filter(Boolean)),
    tray("shop", shop, ROOM.shop, [], shopTools),
    tray("items", items, Math.max(5, items.length + 1)),
  );
}

/** @param {"bench" | "shop" | "items"} zone @param {Thing[]} things @param {number} size @param {View[]} [extra] @param {unknown} [tools] */
function tray(zone, things, size, extra = [], tools = null) {
  const slots = Array.from({ length: Math.max(size, things.length) }, (_, index) =>
    slot({ zone, index }, at(table().board, { zone, index }), index <= things.length),
  );
  return h(
    "div",
    {
      class: classes("tray", zone, zone === "shop" && isSelling() && "selling"),
      role: "group",
      "aria-label": t(zone),
      "data-place": zone,
      "data-hint": t("dropToSell"),
    },
    h("header", null, h("span", { class: "eyebrow", "aria-hidden": true }, t(zone)), tools),
    h("div", { class: "slots", vars: { across: size + extra.length } }, slots, extra),
  );
}

const isSelling = () => ["field", "bench"].includes(state.dragging?.from?.zone) && state.dragging.slot === undefined;

// Of the empty slots, only the first is a tab stop.
/** @param {Place & { zone: List }} place @param {Thing | undefined} thing @param {boolean} tabStop */
function slot(place, thing, tabStop) {
  return h(
    "button",
    { ...spot("slot", place, thing, `${t(place.zone)} ${place.index + 1}`), tabindex: tabStop ? 0 : -1 },
    thing && (typeof thing === "string" ? itemBadge(thing) : unitCard(thing)),
  );
}
