// The board's strength and its traits.

import { catalog, entry } from "../core/catalog.js";
import { classes, h } from "../core/dom.js";
import { state, update } from "../core/store.js";
import { table } from "../core/table.js";
import { lighting } from "../parts/controls.js";
import { t } from "../strings.js";

const METALS = ["bronze", "silver", "gold", "prism"];

export function traits() {
  const { report } = table();
  return h(
    "section",
    { class: "panel traits", "aria-label": t("traits") },
    report?.strength && strength(report.strength),
    h("h2", { class: "eyebrow" }, t("traits")),
    h("ul", null, (report?.traits ?? everyTrait()).map(trait)),
  );
}

// An empty board lists them all, as a way into the set.
const everyTrait = () =>
  catalog()
    .traits.filter(({ id }) => catalog().units.some((unit) => unit.traits.includes(id)))
    .map(({ id }) => ({ id, count: 0, tier: 0 }));

/** @param {Wire.Strength} strength */
function strength({ percentile, level, estimated }) {
  if (percentile === null) return null;
  return h(
    "div",
    {
      class: "strength",
      title: `${t("percentile", { percentile, level })}. ${t(estimated ? "strengthEstimatedHelp" : "strengthHelp")}`,
    },
    h(
      "svg",
      { viewBox: "0 0 40 40", "aria-hidden": true },
      h("circle", { cx: 20, cy: 20, r: 17 }),
      h("circle", { cx: 20, cy: 20, r: 17, class: "arc", pathLength: 100, "stroke-dasharray": `${percentile} 100` }),
      h("text", { x: 20, y: 20 }, percentile),
    ),
    h("p", null, h("b", null, t(estimated ? "strengthEstimated" : "strength")), t("percentile", { percentile, level })),
  );
}

/** @param {Omit<Wire.ReportTrait, "next">} trait */
function trait({ id, count, tier }) {
  const { name, tiers } = entry(id);
  /** @param {Wire.ReportUnit} unit */
  const gives = (unit) => [unit.id, ...unit.items].some((each) => entry(each).traits.includes(id));
  return h(
    "li",
    { key: id },
    h(
      "button",
      {
        class: classes("trait", tier ? metal(tier, tiers) : "inactive"),
        title: t("showTrait", { trait: name }),
        "aria-pressed": state.trait === id,
        onclick: () => update({ trait: state.trait === id ? null : id, shelf: "units", query: "", cost: null }),
        ...lighting(
          table()
            .report?.units?.filter(gives)
            .map((unit) => unit.id) ?? [],
        ),
      },
      h("span", { class: "count" }, count),
      h("span", { class: "name" }, name),
      h(
        "span",
        { class: "tiers" },
        tiers.map((start, index) => h(index + 1 === tier ? "b" : "span", null, start)),
      ),
    ),
  );
}

/** @param {number} tier @param {number[]} tiers */
function metal(tier, tiers) {
  if (tiers.length === 1) return "unique";
  return tier === tiers.length && tier < METALS.length ? "gold" : METALS[Math.min(tier, METALS.length) - 1];
}
