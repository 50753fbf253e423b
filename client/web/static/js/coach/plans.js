// The lines that this board could take.

import { applyEdits, change } from "../core/doc.js";
import { h } from "../core/dom.js";
import { state } from "../core/store.js";
import { basis, effect, origin, rates } from "../parts/evidence.js";
import { t } from "../strings.js";
import { builds, copyCode, roster } from "./comp.js";

export function plans() {
  const { report } = state;
  const { target } = state.board;
  if (!report?.comps.length) return h("p", { class: "dim" }, t("noPlans"));
  return [
    target &&
      h(
        "p",
        { class: "aim" },
        t("aimingFor", { comp: target }),
        h("button", { onclick: () => change({ ...state.board, target: "" }) }, t("stopAiming")),
      ),
    report.comps.map((comp) => plan(comp, target)),
    basis(report.basis),
  ];
}

/** @param {Wire.ReportComp} comp @param {string} target */
function plan(comp, target) {
  const { name, units, missing, locked, gold, steps } = comp;
  const { level } = state.board;
  const owned = new Set([...state.board.units, ...(state.board.bench ?? [])].map(({ id }) => id));
  /** @param {Wire.LevelBoard} each */
  const step = (each) =>
    h(
      "li",
      null,
      h("b", null, t("levelN", { n: each.level })),
      roster(each.units, { missing: each.units.filter((id) => !owned.has(id)), locked }),
    );
  return h(
    "article",
    { key: name, class: "card" },
    h(
      "header",
      null,
      h("h2", null, name),
      h("span", { class: "dim" }, missing.length ? t("distance", { n: missing.length, gold }) : t("complete")),
    ),
    origin(comp),
    rates(comp),
    roster(units, comp),
    builds(comp),
    effect(comp.effect, "interval"),
    steps.length > 0 &&
      h("details", null, h("summary", null, t("byLevel")), h("ul", { class: "steps" }, steps.map(step))),
    h(
      "div",
      { class: "actions" },
      comp.apply.length > 0 &&
        h(
          "button",
          { class: "fix", onclick: () => applyEdits(comp.apply) },
          t(level ? "fieldAtLevel" : "fieldComp", { n: level }),
        ),
      name !== target && h("button", { onclick: () => applyEdits([{ op: "target", text: name }]) }, t("aim")),
      copyCode(comp),
    ),
  );
}
