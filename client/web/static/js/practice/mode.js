// The mode in which the player plays whole games and drills, and the coach grades each turn.

import { catalog } from "../core/catalog.js";
import { h } from "../core/dom.js";
import { copy } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { press } from "./actions.js";
import { codeOf } from "./codes.js";
import { act, keepWatching, open, practice, refreshHistory } from "./game.js";
import { chosenSet, menu, setChooser } from "./menu.js";
import { playing } from "./playing.js";
import { t } from "./strings.js";
import { summary } from "./summary.js";

/** @type {Mode} */
export const practiceMode = { view, table, tools, press };

addEventListener("focus", refreshHistory); // another tab may have played

function view() {
  keepWatching();
  const { id, game } = practice;
  if (!id) return menu();
  if (!game || catalog().set !== game.set) return h("main", { "aria-busy": true });
  return game.over ? summary(game) : playing(game);
}

/** @returns {Table} */
function table() {
  const { game } = practice;
  /** @param {Wire.Edit[]} steps */
  const play = (steps) => act("play", steps);
  if (!game) return { board: { set: chosenSet(), units: [] }, report: null, play };
  const board = /** @type {Board} */ ({ ...game.board, shop: game.shop.map((id) => ({ id: id ?? "" })) });
  return { board, report: { traits: game.traits }, play };
}

function tools() {
  if (!practice.id) return setChooser();
  const code = practice.game && codeOf(practice.game);
  const label = t("share", { code });
  return [
    code &&
      h(
        "button",
        { class: "tool", title: label, "aria-label": label, onclick: () => copy(code, t("shared")) },
        icon("copy"),
        code,
      ),
    h("button", { class: "tool", onclick: () => open(null) }, t("menu")),
  ];
}
