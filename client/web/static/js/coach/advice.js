// What to do now: the findings, then units, items and a layout, each one click from done.

import { HEXES, hasHex } from "../board/arrangement.js";
import { position } from "../board/field.js";
import { entry, nameOf } from "../core/catalog.js";
import { applyEdits, change } from "../core/doc.js";
import { classes, h } from "../core/dom.js";
import { state } from "../core/store.js";
import { iconButton, lighting } from "../parts/controls.js";
import { basis, effect } from "../parts/evidence.js";
import { costClass, itemBadge, unitChip } from "../parts/tokens.js";
import { t } from "../strings.js";
import { findings } from "./findings.js";
import { welcome } from "./welcome.js";

const NEXT_UNITS = 4;
const ITEMS_EACH = 3;

export function advice() {
  const { report, problem } = state;
  if (problem) return h("p", { class: "notice", role: "alert" }, problem);
  if (!report) return welcome();
  const holders = report.items.filter(({ suggestions }) => suggestions.length);
  return [
    findings(report.findings),
    section(
      "nextUnits",
      report.next_units.slice(0, NEXT_UNITS).map(nextUnit),
      report.next_units.some((each) => each.effect) ? "nextUnitsUsual" : null,
    ),
    section(
      "itemAdvice",
      holders.map(itemsFor),
      holders.some((each) => each.suggestions[0].effect) ? "itemAdviceUsual" : null,
    ),
    layout(report.layout),
    section("rivals", report.rivals.map(rival)),
    basis(report.basis),
  ];
}

/** @param {Label} title @param {View[]} rows @param {Label} [measuredTitle] */
function section(title, rows, measuredTitle) {
  return (
    rows.length > 0 &&
    h(
      "section",
      { class: title },
      h(
        "header",
        null,
        h("h2", { class: "eyebrow" }, t(measuredTitle || title)),
        measuredTitle && h("span", { class: "legend" }, t("effectLegend")),
      ),
      h("ul", { class: "rows" }, rows),
    )
  );
}

/** @param {Wire.NextUnit} unit */
function nextUnit({ id, effect: measured, source, locked, replaces, needs_slot, traits }) {
  /** @type {Wire.Edit[]} */
  const edits = [{ op: "add", unit: id }];
  if (replaces) edits.unshift({ op: "remove", unit: replaces });
  const label = replaces
    ? t("swapIn", { unit: nameOf(id), out: nameOf(replaces) })
    : t("addUnit", { unit: nameOf(id) });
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
    effect(measured, "games"),
    iconButton("plus", label, () => applyEdits(edits), { disabled: needs_slot }),
  );
}

/** @param {Wire.ItemAdvice} advice */
function itemsFor({ unit, suggestions }) {
  /** @param {Wire.ItemSuggestion} suggestion */
  const choice = ({ id, effect: measured, ready }) =>
    h(
      "button",
      {
        class: classes("item-choice", ready && "ready"),
        title: [
          t("give", { item: nameOf(id), unit: nameOf(unit) }),
          entry(id).recipe.map(nameOf).join(" + "),
          ready && t("ready"),
        ]
          .filter(Boolean)
          .join("\n"),
        onclick: () => applyEdits([{ op: "give", unit, item: id }]),
      },
      itemBadge(id),
      nameOf(id),
      effect(measured),
    );
  return h(
    "li",
    lighting([unit]),
    unitChip(unit),
    h("div", { class: "what" }, suggestions.slice(0, ITEMS_EACH).map(choice)),
  );
}

/** @param {Wire.Hex[]} hexes */
function layout(hexes) {
  if (!hexes.length) return null;
  const { units } = state.board;
  const moving = hexes.filter(
    (hex) => !units.some((unit) => unit.id === hex.id && unit.row === hex.row && unit.col === hex.col),
  );
  if (!moving.length || !units.some(hasHex)) return null;
  // The position agent's own edits know which copy of a unit goes where.
  const fix = state.report.findings.find(({ agent, fixes }) => agent === "position" && fixes.length)?.fixes[0];
  /** @type {Wire.Edit[]} */
  const edits = fix?.edits ?? hexes.map(({ id, row, col }) => ({ op: "move", unit: id, row, col }));
  return h(
    "section",
    { class: "layout" },
    h("h2", { class: "eyebrow" }, t("layout")),
    h(
      "div",
      {
        class: "mini-field",
        role: "img",
        "aria-label": hexes
          .map(({ id, row, col }) => `${nameOf(id)}: ${t("hex", { row: row + 1, col: col + 1 })}`)
          .join("; "),
      },
      HEXES.map((hex) => h("span", { vars: position(hex) })),
      hexes.map((hex) =>
        h(
          "span",
          { class: classes(costClass(hex.id), moving.includes(hex) && "moves"), vars: position(hex) },
          nameOf(hex.id),
        ),
      ),
    ),
    h(
      "button",
      { onclick: () => applyEdits(edits), ...lighting(moving.map(({ id }) => id)) },
      t("useLayout", { n: moving.length }),
    ),
  );
}

/** @param {Wire.Rival} rival @param {number} index */
function rival({ name, comp, score, contested }, index) {
  const dismiss = () => change({ ...state.board, opponents: state.board.opponents.toSpliced(index, 1) });
  return h(
    "li",
    lighting(contested),
    h(
      "div",
      { class: "what" },
      h("b", null, name),
      h("span", { class: "dim" }, comp),
      h(
        "span",
        { class: score > state.report.strength.score ? "loss" : "gain" },
        t(score > state.report.strength.score ? "stronger" : "weaker"),
      ),
      contested.length > 0 && h("span", { class: "dim" }, t("contests")),
      contested.map((id) => unitChip(id)),
    ),
    iconButton("close", t("remove"), dismiss),
  );
}
