// What a comp looks like, in a plan or in the tier list.

import { openMode } from "../core/address.js";
import { currentSet, nameOf } from "../core/catalog.js";
import { replaceBoard } from "../core/doc.js";
import { h } from "../core/dom.js";
import { lookup } from "../core/lookup.js";
import { update } from "../core/store.js";
import { copy } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { itemChip, unitChip } from "../parts/tokens.js";
import { t } from "../strings.js";

/** @param {string[]} units @param {Partial<Wire.ReportComp>} [comp] */
export function roster(units, { missing = [], locked = [], carries = [], tanks = [] } = {}) {
  /** @param {string} id */
  const star = (id) => [...carries, ...tanks].find(({ unit }) => unit === id)?.star;
  return h(
    "div",
    { class: "chips" },
    units.map((id) => unitChip(id, { missing: missing.includes(id), locked: locked.includes(id), star: star(id) })),
  );
}

/** @param {Comp} comp */
export function builds({ carries, tanks }) {
  /** @type {(role: "carry" | "tank") => (build: Wire.Build) => View} */
  const build =
    (role) =>
    ({ unit, items }) =>
      items.length > 0 &&
      h("li", null, h("b", { title: t(role) }, icon(role), nameOf(unit)), h("span", null, items.map(itemChip)));
  return h("ul", { class: "builds" }, carries.map(build("carry")), tanks.map(build("tank")));
}

/** @param {Comp} comp */
export function copyCode({ planner_code }) {
  return planner_code && h("button", { onclick: () => copy(planner_code, t("codeCopied")) }, t("copyCode"));
}

/**
 * A comp's boards on the way up.
 * @param {Wire.LevelBoard[]} boards @param {(units: string[]) => Partial<Wire.ReportComp>} [marks]
 */
export const levels = (boards, marks) =>
  h(
    "ul",
    { class: "steps" },
    boards.map(({ level, units }) =>
      h("li", null, h("b", null, t("levelN", { n: level })), roster(units, marks?.(units))),
    ),
  );

/**
 * Start afresh from a finished comp with its usual items, and show the way to it.
 * @param {Comp} comp
 */
export async function loadComp({ name, units, stars, carries, tanks }) {
  /** @param {string} id @param {number} index */
  const unit = (id, index) => {
    const { star = stars[index], items } = [...carries, ...tanks].find((build) => build.unit === id) ?? {};
    return { id, star, items };
  };
  await replaceBoard({ units: units.map(unit), target: name });
  update({ tab: "plans" });
  openMode("board");
}

/** @param {string} comp */
export function openComp(comp) {
  openMode("tiers", { comp });
}

/** @param {string} comp */
export const compLookup = (comp) => lookup(`comp ${currentSet()} ${comp}`, { type: "comp", comp, set: currentSet() });

/** @param {Wire.TierComp} comp */
export const tierBadge = ({ tier, games }) => games > 0 && h("span", { class: "tier", "data-tier": tier }, tier);
