// What a comp looks like, in a plan or in the tier list.

import { currentSet, nameOf } from "../core/catalog.js";
import { change } from "../core/doc.js";
import { h } from "../core/dom.js";
import { state, update } from "../core/store.js";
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
 * Start afresh from a finished comp, with its usual items.
 * @param {Comp} comp
 */
export function loadComp({ units, carries, tanks }) {
  /** @param {string} id */
  const unit = (id) => {
    const { star, items } = [...carries, ...tanks].find((build) => build.unit === id) ?? {};
    return { id, star, items };
  };
  change({ set: currentSet(), units: units.map(unit), opponents: state.board.opponents });
  update({ tab: "advice", selected: null });
}
