// Grades in words: a turn beside the coach's line, and kinds of mistake.

import { nameOf } from "../core/catalog.js";
import { h } from "../core/dom.js";
import { costClass } from "../parts/tokens.js";
import { deal } from "./game.js";
import { t } from "./strings.js";

/** @param {number} loss */
export const cost = (loss) => t("cost", { loss: loss.toFixed(2) });

/** @param {Wire.PracticeGame} game @param {Wire.TurnReview} turn */
export function turnReview(game, { stage, grade, loss, hinted, shops, mistakes }) {
  return h(
    "article",
    { key: stage, class: "turn-review" },
    h(
      "header",
      null,
      h("h3", null, t("turn", { stage })),
      h("span", { class: `grade ${grade}` }, t(grade)),
      loss > 0 && h("b", { class: "loss" }, cost(loss)),
      hinted && h("span", { class: "dim" }, t("hinted")),
    ),
    mistakes.length > 0 && h("p", { class: "dim" }, mistakes.map(({ name }) => name).join(" · ")),
    shops.map(shopReview),
    loss > 0 && h("button", { onclick: () => deal({ do: "replay", game: game.id, stage }) }, t("again")),
  );
}

/** @param {Wire.CoachLine} line */
export const coachWords = ({ words }) =>
  h(
    "ol",
    null,
    words.map((sentence) => h("li", null, sentence)),
  );

/** @param {Wire.Mistake[]} mistakes @param {(mistake: Wire.Mistake) => string} howOften */
export const mistakeList = (mistakes, howOften) =>
  h(
    "ul",
    { class: "mistakes" },
    mistakes.map((mistake) =>
      h(
        "li",
        { key: mistake.kind, vars: { share: mistake.loss / mistakes[0].loss } },
        h("b", null, mistake.name),
        h("span", null, `${cost(mistake.loss)} · ${howOften(mistake)}`),
        h("p", { class: "dim" }, mistake.advice),
      ),
    ),
  );

/** @param {Wire.Board["units"]} units */
export function unitChips(units = []) {
  /** @param {Unit} unit */
  const chip = ({ id, star }) =>
    h("span", { class: `unit-chip ${costClass(id)}` }, nameOf(id), star > 1 && ` ${star}★`);
  return h(
    "span",
    { class: "unit-row" },
    units.map((unit) => chip(typeof unit === "string" ? { id: unit } : unit)),
  );
}

/** @param {Wire.ShopReview} shop @param {number} _index @param {Wire.ShopReview[]} all */
function shopReview({ number, board, played, coach, loss }, _index, all) {
  return h(
    "dl",
    null,
    h("dt", null, t("shopNumber", { n: number + 1 })),
    h("dd", null, unitChips(board.shop), all.length > 1 && h("small", { class: "dim" }, cost(loss))),
    h("dt", null, t("you")),
    h("dd", null, played),
    h("dt", null, t("coach")),
    h("dd", null, coachWords(coach)),
  );
}
