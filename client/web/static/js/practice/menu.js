// Where a game is chosen: the drills, a seed, and the games so far.

import { catalog } from "../core/catalog.js";
import { h } from "../core/dom.js";
import { state, toast, update } from "../core/store.js";
import { select } from "../parts/controls.js";
import { t as common } from "../strings.js";
import { readCode } from "./codes.js";
import { deal, practice } from "./game.js";
import { gameList, habits, history, historyProblem } from "./history.js";
import { t } from "./strings.js";

/** @type {{ set?: number, seed: string }} */
const choices = { seed: "" };

export const chosenSet = () => choices.set ?? state.board.set;

export const setChooser = () =>
  select(
    common("set"),
    chosenSet() ?? catalog().set,
    catalog().sets.map((n) => [n, common("setN", { n })]),
    (set) => choose({ set: Number(set) }),
  );

export function menu() {
  const past = history();
  return h(
    "main",
    { class: "practice-page", "aria-busy": practice.dealing },
    h("header", null, h("h2", null, t("title")), h("p", null, t("intro")), h("p", { class: "basis" }, past?.caveat)),
    historyProblem() && h("p", { class: "notice", role: "alert" }, historyProblem()),
    past && [starts(past.drills), seedForm(past.drills), h("div", { class: "columns" }, gameList(past), habits(past))],
  );
}

/** @param {Wire.DrillInfo[]} drills */
function starts(drills) {
  const hasBoard = state.board.units.length > 0;
  /** @param {string} name @param {string} task @param {Partial<Wire.Practice>} fields @param {boolean} [disabled] */
  const card = (name, task, fields, disabled) =>
    h(
      "button",
      { disabled, onclick: () => start(drills, fields) },
      h("b", null, name),
      h("span", { class: "dim" }, task),
    );
  return h(
    "div",
    { class: "drills" },
    drills.map(({ drill, name, task }) => card(name, task, { drill })),
    card(t("fromBoard"), t(hasBoard ? "fromBoardTask" : "needsBoard"), { board: state.board }, !hasBoard),
  );
}

/** @param {Wire.DrillInfo[]} drills */
function seedForm(drills) {
  /** @type {Handler} */
  const onsubmit = (event) => {
    event.preventDefault();
    start(drills, {});
  };
  /** @type {Handler} */
  const oninput = ({ target }) => choose({ seed: target.value });
  return h(
    "form",
    { class: "actions", onsubmit },
    h(
      "label",
      { class: "box seed" },
      h("span", null, t("seed")),
      h("input", { value: choices.seed, placeholder: t("randomSeed"), autocomplete: "off", oninput }),
    ),
    readCode(choices.seed, drills)?.drill && h("button", { class: "fix" }, t("playCode")),
    h("span", { class: "dim", role: "status" }, practice.dealing && t("dealing")),
  );
}

/** @param {Wire.DrillInfo[]} drills @param {Partial<Wire.Practice>} fields */
async function start(drills, fields) {
  const given = readCode(choices.seed, drills);
  if (!given) return toast(t("badSeed"));
  await deal({ do: "start", set: chosenSet(), ...given, ...fields });
  if (practice.id) choose({ seed: "" }); // or the next game would be this one again
}

/** @param {Partial<typeof choices>} changes */
function choose(changes) {
  Object.assign(choices, changes);
  update({});
}
