// The chance to find a unit, starting from what the board says.

import { catalog, currentSet } from "../core/catalog.js";
import { h } from "../core/dom.js";
import { keysOf } from "../core/keys.js";
import { lookup } from "../core/lookup.js";
import { state, update } from "../core/store.js";
import { numberBox, select } from "../parts/controls.js";
import { chance, figures } from "../parts/evidence.js";
import { t } from "../strings.js";
import { curve } from "./curve.js";
import { spendings } from "./plan.js";

const RANGES = { level: [1, 11], gold: [0, 300], copies: [1, 9], owned: [0, 30], taken: [0, 30] };
const PURSE_FIGURES = /** @type {const} */ (["interest", "income", "gold_to_level", "rounds_left"]);

export function odds() {
  const economy = state.report?.economy;
  const unit = state.odds.unit ?? Object.keys(economy?.wanted ?? {})[0] ?? state.report?.comps[0]?.missing[0] ?? "4";
  const known = {
    level: state.board.level ?? state.report?.level ?? 8,
    gold: Math.min(state.board.gold ?? 50, RANGES.gold[1]),
    copies: economy?.wanted[unit] ?? 1,
    owned: economy?.owned[unit] ?? 0,
    taken: economy?.taken[unit] ?? 0,
  };
  const asked = Object.fromEntries(keysOf(RANGES).map((name) => [name, state.odds[name] ?? known[name]]));
  const { reply, error } = lookup("odds", {
    type: "odds",
    set: currentSet(),
    unit,
    ...known,
    ...asked,
    board: state.report && state.board,
  });
  /** @param {keyof typeof RANGES} name */
  const box = (name) =>
    numberBox(t(name), state.odds[name], RANGES[name], (value) => update({ odds: { ...state.odds, [name]: value } }), {
      name: `odds ${name}`,
      placeholder: known[name],
    });
  return [
    h(
      "div",
      { class: "odds-form" },
      select(t("rollFor"), unit, choices(), (unit) =>
        update({ odds: { unit, level: state.odds.level, gold: state.odds.gold } }),
      ),
      keysOf(RANGES).map(box),
    ),
    Object.values(state.odds).some((value) => value !== undefined) &&
      h("button", { class: "reset", onclick: () => update({ odds: {} }) }, t("fromBoard")),
    error ? h("p", { class: "notice" }, error.message) : reply && result(reply.odds),
    economy && purse(state.report),
  ];
}

function choices() {
  const units = catalog().units.filter((unit) => !unit.summon);
  return [
    ...[1, 2, 3, 4, 5].map((n) => [n, t("anyOfCost", { n })]),
    ...units.map(({ id, name, cost }) => [id, `${name} · ${t("cost", { n: cost })}`]),
  ];
}

/** @param {Wire.RollOdds} found */
function result(found) {
  const { unit, copies, gold, level, left_in_pool, expected_gold, caveat } = found;
  return h(
    "section",
    { class: "odds" },
    h(
      "p",
      { class: "headline" },
      h("b", null, chance(found.chance)),
      h("span", null, t("chanceOf", { copies, unit, gold, level })),
    ),
    curve(found),
    h(
      "p",
      { class: "dim" },
      [
        t("leftInPool", { n: left_in_pool }),
        expected_gold !== null && t("expectedGold", { gold: Math.round(expected_gold) }),
        caveat,
      ]
        .filter(Boolean)
        .join(" "),
    ),
  );
}

/** @param {Wire.Report} report */
function purse({ economy, plan }) {
  const known = PURSE_FIGURES.filter((name) => economy[name] !== null);
  return h(
    "section",
    null,
    h("h2", { class: "eyebrow" }, t("thisRound")),
    figures(known.map((name) => [name, economy[name]])),
    spendings(plan.choices) || h("p", { class: "dim" }, t("needFacts")),
  );
}
