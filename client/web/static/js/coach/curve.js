// The chart of chance against gold.

import { h } from "../core/dom.js";
import { state, update } from "../core/store.js";
import { chance, percent } from "../parts/evidence.js";
import { t } from "../strings.js";

const [WIDTH, HEIGHT] = [400, 220];
const [LEFT, RIGHT, TOP, BOTTOM] = [38, 388, 10, 196];

/** @param {Wire.RollOdds} odds */
export function curve({ curves, gold }) {
  const most = Math.max(10, ...curves.flatMap(({ points }) => points.map(([spent]) => spent)));
  /** @param {number} spent */
  const x = (spent) => (LEFT + ((RIGHT - LEFT) * spent) / most).toFixed(1);
  /** @param {number} share */
  const y = (share) => (BOTTOM - (BOTTOM - TOP) * share).toFixed(1);
  /** @param {Wire.OddsCurve} curve */
  const line = ({ points }) => points.map(([spent, share]) => `${x(spent)},${y(share)}`).join(" ");
  const marked = Math.min(state.pointedGold ?? gold, most);
  /** @param {Wire.OddsCurve} curve */
  const atMark = ({ points }) => points.findLast(([spent]) => spent <= marked)?.[1] ?? 0;
  const stride = most > 150 ? 50 : most > 60 ? 20 : 10;
  /** @param {PointerEvent & { currentTarget: Element }} event */
  const point = ({ clientX, currentTarget }) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    update({
      pointedGold: Math.max(0, Math.round(((((clientX - left) / width) * WIDTH - LEFT) / (RIGHT - LEFT)) * most)),
    });
  };
  return h(
    "figure",
    { class: "curve" },
    h(
      "svg",
      {
        viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
        role: "img",
        "aria-label": t("curveLabel"),
        onpointermove: point,
        onpointerleave: () => update({ pointedGold: null }),
      },
      [0, 0.25, 0.5, 0.75, 1].map((share) => [
        h("line", { x1: LEFT, x2: RIGHT, y1: y(share), y2: y(share) }),
        h("text", { x: LEFT - 6, y: y(share), class: "share" }, percent(share)),
      ]),
      Array.from({ length: Math.floor(most / stride) + 1 }, (_, n) =>
        h("text", { x: x(n * stride), y: BOTTOM + 16 }, n * stride),
      ),
      h("line", { class: "mark", x1: x(marked), x2: x(marked), y1: TOP, y2: BOTTOM }),
      curves.map((each, index) =>
        h(
          "g",
          { class: `series-${index}` },
          index === 0 &&
            h("polygon", { points: `${LEFT},${BOTTOM} ${line(each)} ${x(each.points.at(-1)?.[0] ?? 0)},${BOTTOM}` }),
          h("polyline", { points: line(each) }),
          h("circle", { cx: x(marked), cy: y(atMark(each)), r: 4 }),
        ),
      ),
    ),
    h(
      "figcaption",
      null,
      h("span", null, t("goldSpent", { gold: marked })),
      curves.map((each, index) =>
        h(
          "span",
          { class: `series-${index}` },
          `${t("levelN", { n: each.level })} `,
          h("b", null, chance(atMark(each))),
          index > 0 && h("small", null, ` ${t("beforeXp")}`),
        ),
      ),
    ),
  );
}
