// How units and items look. A unit is its name in its cost's colour, and an item its initials on its components' colours.
// Where `update` has saved an icon, icons.css gives `--art` to whatever has that id as its `data-icon`.

import { entry, nameOf } from "../core/catalog.js";
import { classes, h } from "../core/dom.js";
import { t } from "../strings.js";
import { icon } from "./icons.js";

// A word in a component's English name, its icon and its hue.
/** @type {[RegExp, string, number][]} */
const COMPONENTS = [
  [/sword/i, "carry", 8],
  [/bow/i, "bow", 72],
  [/rod/i, "rod", 285],
  [/tear/i, "tear", 212],
  [/vest/i, "vest", 32],
  [/cloak/i, "cloak", 182],
  [/belt/i, "belt", 135],
  [/glove/i, "glove", 330],
  [/spatula/i, "spatula", 48],
  [/\bpan\b/i, "pan", 20],
];
/** @type {Record<string, number>} */
const KIND_HUES = { artifact: 22, radiant: 48, emblem: 48 };
const WIDE = /[\p{Script=Han}\p{Script=Hangul}]/u;

/** @param {string} id */
export const costClass = (id) => `cost-${entry(id).cost}`;
/** @param {string} id */
export const howToUnlock = (id) => `${t("locked")}\n${entry(id).unlock}`;
/** @param {number} cost */
export const costTag = (cost) => h("span", { class: `cost-tag cost-${cost}`, title: t("cost", { n: cost }) }, cost);

/** @param {Unit} unit @param {{ role?: string, held?: (id: string, slot: number) => View }} [options] */
export function unitHex(unit, { role, held = (id) => itemBadge(id) } = {}) {
  const name = nameOf(unit.id);
  return h(
    "div",
    {
      class: classes("unit-hex", costClass(unit.id), entry(unit.id).unknown && "unknown"),
      vars: { letters: widest(name) },
    },
    h("span", { class: "face", "data-icon": unit.id }),
    stars(unit.star),
    h("span", { class: "name" }, name),
    role ? h("span", { class: "role" }, icon(role)) : null,
    h("span", { class: "held" }, (unit.items ?? []).map(held)),
  );
}

/** @param {Unit} unit */
export function unitCard(unit) {
  return h(
    "span",
    { class: `unit-card ${costClass(unit.id)}`, "data-icon": unit.id },
    stars(unit.star),
    h("span", { class: "name" }, nameOf(unit.id)),
    h(
      "span",
      { class: "pips" },
      (unit.items ?? []).map(() => h("i", null)),
    ),
  );
}

/** @param {string} id @param {{ missing?: boolean, locked?: boolean, star?: number }} [marks] */
export function unitChip(id, { missing, locked, star } = {}) {
  return h(
    "span",
    { class: classes("unit-chip", costClass(id), missing && "missing"), title: locked ? howToUnlock(id) : null },
    locked && icon("lock"),
    nameOf(id),
    star > 2 && ` ${star}★`,
    missing && h("span", { class: "spoken" }, ` (${t("missing")})`),
  );
}

/** @param {string} id @param {Props} [props] */
export function itemBadge(id, props) {
  const item = entry(id);
  const [, drawing, own] = component(item) ?? [];
  const [from = own ?? KIND_HUES[item.kind] ?? 225, to = from] = item.recipe.map((part) => component(entry(part))?.[2]);
  return h(
    "span",
    {
      class: `item-badge ${item.kind ?? ""}`,
      title: item.name,
      "aria-hidden": true,
      "data-icon": id,
      vars: { from, to },
      ...props,
    },
    drawing ? icon(drawing) : initials(item),
  );
}

/** @param {string} id */
export const itemChip = (id) => h("span", { class: "item-chip" }, itemBadge(id), nameOf(id));

/** @param {number | undefined} star */
const stars = (star) => h("span", { class: `stars star-${star ?? 0}` }, "★".repeat(star ?? 0));

/** @param {Entry} item */
function component({ kind, name, aliases }) {
  return kind === "component"
    ? COMPONENTS.find(([word]) => [name, ...aliases].some((each) => word.test(each)))
    : undefined;
}

// What players call it, where that is short enough.
/** @param {Entry} item */
function initials({ name, aliases }) {
  const short = aliases.find((alias) => (WIDE.test(name) ? /^\p{Script=Han}{2}$/u : /^[a-z]{2}$/i).test(alias));
  if (short && name.length > 2) return short.toUpperCase();
  if (WIDE.test(name))
    return [...(name.split(/[的之]/).findLast((part) => part.length > 1) ?? name)].slice(0, 2).join("");
  const words = name.split(/[\s-]+/).filter((word) => /^[\p{Lu}\d]/u.test(word) && !/^(of|the|emblem)$/i.test(word));
  return words.length > 1 ? words[0][0] + words[1][0] : (words[0] ?? name).slice(0, 2);
}

// The longest stretch that must fit on one line, in Latin letters.
/** @param {string} name */
export function widest(name) {
  return WIDE.test(name) ? Math.min(name.length, 5) * 1.8 : Math.max(...name.split(" ").map((word) => word.length));
}
