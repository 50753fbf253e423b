// The expected place round by round, over bars for what each turn cost.

import { h } from "../core/dom.js";
import { t } from "./strings.js";

const [WIDTH, HEIGHT] = [460, 200];
const [LEFT, RIGHT, TOP, BOTTOM] = [22, 452, 10, 178];
const PLACES = [1, 2, 3, 4, 5, 6, 7, 8];
const FEWEST_COLUMNS = 6;

/** @param {Wire.PracticeGame} game */
export function chart({ rounds }) {
  const column = (RIGHT - LEFT) / Math.max(rounds.length, FEWEST_COLUMNS);
  const perPlace = (BOTTOM - TOP) / (PLACES.length - 1);
  /** @param {number} index */
  const x = (index) => LEFT + column * (index + 0.5);
  /** @param {number} place */
  const y = (place) => TOP + perPlace * (place - 1);
  const perLoss = (BOTTOM - TOP) / 2 / Math.max(0.5, ...rounds.map(({ loss }) => loss));
  const bar = Math.min(column - 2, 18);
  /** @param {Wire.GradedTurn} turn @param {number} index */
  const marks = ({ stage, place, loss, grade }, index) =>
    h(
      "g",
      { class: grade },
      h("title", null, t("point", { stage, place: place.toFixed(1), loss: loss.toFixed(2) })),
      h("rect", { x: x(index) - bar / 2, y: BOTTOM - loss * perLoss, width: bar, height: loss * perLoss }),
      h("circle", { cx: x(index), cy: y(place), r: 3.5 }),
      (column > 30 || !index || stage.endsWith("-1")) && h("text", { x: x(index), y: BOTTOM + 16 }, stage),
    );
  return h(
    "figure",
    { class: "place-chart" },
    h(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": t("chart") },
      PLACES.map((place) => [
        h("line", { x1: LEFT, x2: RIGHT, y1: y(place), y2: y(place) }),
        h("text", { x: LEFT / 2, y: y(place) + 4 }, place),
      ]),
      h("polyline", { points: rounds.map(({ place }, index) => `${x(index)},${y(place)}`).join(" ") }),
      rounds.map(marks),
    ),
    h("figcaption", { class: "basis" }, t("chartKey")),
  );
}
