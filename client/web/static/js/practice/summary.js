// After a game or a drill: how it went, and the turns to learn from.

import { h } from "../core/dom.js";
import { chart } from "./chart.js";
import { act, open, practice } from "./game.js";
import { habits, history } from "./history.js";
import { mistakeList, turnReview } from "./reviews.js";
import { t } from "./strings.js";

/** @param {Wire.PracticeGame} game */
export function summary(game) {
  const { place, turns, first_loss, costliest, mistakes } = game;
  const loss = game.loss.toFixed(2);
  const isReplay = first_loss !== null && turns === 1;
  /** @param {Parameters<typeof t>[0]} title @param {...unknown} content */
  const part = (title, ...content) => h("section", { class: `panel part-${title}` }, h("h2", null, t(title)), content);
  return h(
    "main",
    { class: "practice-page summary" },
    h(
      "header",
      { role: "status" },
      h("h2", null, place ? t("finished", { place }) : t("drillOver")),
      h("p", null, isReplay ? t("replayed", { loss, first: first_loss.toFixed(2) }) : t("totalLoss", { turns, loss })),
      h("p", { class: "basis" }, game.fight, " ", game.caveat),
    ),
    h(
      "div",
      { class: "actions" },
      practice.replayedFrom && h("button", { class: "fix", onclick: () => open(practice.replayedFrom) }, t("back")),
      !place && h("button", { onclick: () => act("go_on") }, t("goOn")),
      h("button", { onclick: () => open(null) }, t("another")),
    ),
    isReplay
      ? h("section", { class: "panel" }, turnReview(game, game.last))
      : h(
          "div",
          { class: "columns" },
          part("chart", chart(game)),
          part(
            "costliest",
            costliest.map((turn) => turnReview(game, turn)),
            !costliest.length && h("p", { class: "dim" }, t("flawless")),
          ),
          mistakes.length > 0 &&
            part(
              "mistakes",
              mistakeList(mistakes, (each) => t("inTurns", each)),
            ),
          habits(history()),
        ),
  );
}
