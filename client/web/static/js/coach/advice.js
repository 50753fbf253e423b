// The plan, then what else the coach sees: findings, units, items and a layout. A click plays only what the game allows.

import { hasHex } from "../board/arrangement.js";
import { entry, nameOf } from "../core/catalog.js";
import { h } from "../core/dom.js";
import { state, update } from "../core/store.js";
import { lighting } from "../parts/controls.js";
import { basis, gain, withoutMatches } from "../parts/evidence.js";
import { miniField } from "../parts/layout.js";
import { withCode } from "../parts/markdown.js";
import { itemBadge, unitChip } from "../parts/tokens.js";
import { t } from "../strings.js";
import { findings } from "./findings.js";
import { plan } from "./plan.js";
import { plays } from "./playing.js";
import { welcome } from "./welcome.js";

const NEXT_UNITS = 4;
const ITEMS_EACH = 3;

export function advice() {
  const { report, problem } = state;
  if (problem) return h("p", { class: "notice", role: "alert" }, withCode(problem));
  if (!report) return welcome();
  const holders = report.items.filter(({ suggestions }) => suggestions.length);
  const caveats = report.findings.filter(({ topic }) => topic === "data").map(({ message }) => withCode(message));
  return [
    plan(report),
    report.basis.kind === "pack" && withoutMatches(caveats),
    findings(report.findings.filter(({ topic }) => topic !== "step" && topic !== "data")),
    section("nextUnits", report.next_units.slice(0, NEXT_UNITS).map(nextUnit), t("gainLegend")),
    section("itemAdvice", holders.map(itemsFor), t("gainLegend")),
    layout(report.layout),
    section("rivals", report.rivals.map(rival)),
    report.basis.kind !== "pack" && [basis(report.basis), caveats.map((caveat) => h("p", { class: "basis" }, caveat))],
  ];
}

/** @param {Label} title @param {View[]} rows @param {string} [legend] */
function section(title, rows, legend) {
  return (
    rows.length > 0 &&
    h(
      "section",
      { class: title },
      h("header", null, h("h2", { class: "eyebrow" }, t(title)), h("span", { class: "legend" }, legend)),
      h("ul", { class: "rows" }, rows),
    )
  );
}

/** @param {Wire.NextUnit} unit */
function nextUnit(unit) {
  const { id, source, locked, replaces, needs_slot, traits } = unit;
  return h(
    "li",
    lighting(replaces ? [replaces] : []),
    h(
      "div",
      { class: "what" },
      unitChip(id, { locked }),
      source !== "pool" && h("span", { class: "tag" }, t(source)),
      needs_slot && h("span", { class: "dim" }, t("nextLevel")),
      replaces && h("span", { class: "dim" }, t("replacing", { out: nameOf(replaces) })),
      traits.map(({ id, before, after }) =>
        h("span", { class: after > before ? "gain" : "loss" }, `${nameOf(id)} ${before}→${after}`),
      ),
    ),
    gain(unit.gain),
    wayToGet(unit),
  );
}

/** @param {Wire.NextUnit} unit */
function wayToGet({ id, source, replaces, needs_slot }) {
  /** @param {Label} label @param {Handler} onclick @param {Props} [props] */
  const button = (label, onclick, props) =>
    h("button", { "aria-label": `${t(label)}: ${nameOf(id)}`, onclick, ...props }, t(label));
  if (source === "pool") return button("odds", () => update({ tab: "odds", odds: { unit: id } }));
  /** @type {Wire.Edit[]} */
  const steps = source === "shop" ? [{ op: "buy", unit: id }] : [];
  if (!needs_slot) steps.push({ op: "field", unit: id, replaces: replaces ?? "" });
  return button(source === "shop" ? "buy" : "toBoard", plays(steps), { class: "fix", disabled: !steps.length });
}

/** @param {Wire.ItemAdvice} advice */
function itemsFor({ unit, suggestions }) {
  /** @param {Wire.ItemSuggestion} suggestion */
  const choice = ({ id, gain: places, ready }) => {
    const content = [itemBadge(id), nameOf(id), gain(places)];
    if (!ready) return h("span", { class: "item-choice", title: entry(id).recipe.map(nameOf).join(" + ") }, content);
    const title = t("give", { item: nameOf(id), unit: nameOf(unit) });
    return h("button", { class: "item-choice fix", title, onclick: plays([{ op: "equip", unit, item: id }]) }, content);
  };
  return h(
    "li",
    lighting([unit]),
    unitChip(unit),
    h("div", { class: "what" }, suggestions.slice(0, ITEMS_EACH).map(choice)),
  );
}

// The layout is of the board after the plan's steps, so it can be used only once its units are fielded.
/** @param {Wire.Hex[]} hexes */
function layout(hexes) {
  const { units } = state.board;
  const moving = hexes.filter(
    (hex) => !units.some((unit) => unit.id === hex.id && unit.row === hex.row && unit.col === hex.col),
  );
  if (!moving.length || !units.some(hasHex)) return null;
  /** @param {{ id: string }[]} list @param {string} id */
  const copies = (list, id) => list.filter((each) => each.id === id).length;
  const isFielded = hexes.every(({ id }) => copies(units, id) >= copies(hexes, id));
  // The position agent's own edits know which copy of a unit goes where.
  const fix = state.report.findings.find(({ agent, fixes }) => agent === "position" && fixes.length)?.fixes[0];
  /** @type {Wire.Edit[]} */
  const edits = fix?.edits ?? hexes.map(({ id, row, col }) => ({ op: "move", unit: id, row, col }));
  return h(
    "section",
    { class: "layout" },
    h("h2", { class: "eyebrow" }, t(isFielded ? "layout" : "layoutAfter")),
    miniField(hexes, moving),
    isFielded &&
      h(
        "button",
        { onclick: plays(edits), ...lighting(moving.map(({ id }) => id)) },
        t("useLayout", { n: moving.length }),
      ),
  );
}

/** @param {Wire.Rival} rival */
function rival({ name, comp, score, contested }) {
  const isStronger = score > state.report.strength.score;
  return h(
    "li",
    lighting(contested),
    h(
      "div",
      { class: "what" },
      h("b", null, name),
      h("span", { class: "dim" }, comp),
      h("span", { class: isStronger ? "loss" : "gain" }, t(isStronger ? "stronger" : "weaker")),
      contested.length > 0 && h("span", { class: "dim" }, t("contests")),
      contested.map((id) => unitChip(id)),
    ),
  );
}
