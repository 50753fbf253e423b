// The lines that this board could take.

import { change } from "../core/doc.js";
import { h } from "../core/dom.js";
import { state } from "../core/store.js";
import { effect, footing, origin, rates } from "../parts/evidence.js";
import { t } from "../strings.js";
import { builds, compLookup, copyCode, levels, openComp, roster } from "./comp.js";
import { plays } from "./playing.js";

export function plans() {
  const { report } = state;
  // The board keeps the name in the language that it was chosen in.
  const aimed = state.board.target && compLookup(state.board.target).reply?.comp;
  const target = aimed?.comp?.name ?? state.board.target;
  if (!report?.comps.length) return h("p", { class: "dim" }, t("noPlans"));
  return [
    target &&
      h(
        "p",
        { class: "aim" },
        t("aimingFor", { comp: target }),
        h("button", { onclick: () => change({ ...state.board, target: "" }) }, t("stopAiming")),
      ),
    report.comps.map((comp) => plan(comp, target, aimed?.levels)),
    footing(report.basis),
  ];
}

/** @param {Wire.ReportComp} comp @param {string} target @param {Wire.LevelBoard[]} [allLevels] of the target */
function plan(comp, target, allLevels) {
  const { name, units, missing, locked, gold, steps } = comp;
  const { level } = state.board;
  const owned = new Set([...state.board.units, ...(state.board.bench ?? [])].map(({ id }) => id));
  /** @param {string[]} ids */
  const marks = (ids) => ({ missing: ids.filter((id) => !owned.has(id)), locked });
  // The report has only the next few levels; the comp that is aimed for shows them all.
  const boards = (name === target && allLevels) || steps;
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
    comp.effect && h("p", { class: "dim", title: t("likeHelp") }, t("likeForLike"), " ", effect(comp.effect, true)),
    boards.length > 0 &&
      h("details", { open: name === target && "" }, h("summary", null, t("byLevel")), levels(boards, marks)),
    h(
      "div",
      { class: "actions" },
      name !== target && h("button", { class: "fix", onclick: plays([{ op: "target", text: name }]) }, t("aim")),
      comp.apply.some(({ op }) => op !== "target") &&
        h(
          "button",
          { class: "set-up", title: t("setUpHelp"), onclick: plays(comp.apply) },
          t(level ? "setUpAtLevel" : "setUpComp", { n: level }),
        ),
      h("button", { onclick: () => openComp(name) }, t("compPage")),
      copyCode(comp),
    ),
  );
}
