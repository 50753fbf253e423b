// A game under way: the table, the rivals, and the coach's column.

import { field } from "../board/field.js";
import { traits } from "../board/traits.js";
import { trays } from "../board/trays.js";
import { entry, nameOf } from "../core/catalog.js";
import { classes, h } from "../core/dom.js";
import { state } from "../core/store.js";
import { actionButtons } from "./actions.js";
import { chart } from "./chart.js";
import { act } from "./game.js";
import { coachWords, turnReview, unitChips } from "./reviews.js";
import { t } from "./strings.js";

/** @param {Wire.PracticeGame} game */
export const playing = (game) =>
  h(
    "main",
    { class: "playing practising" },
    h("section", { class: "table" }, standing(game), field(), trays(), shopNotes(game), actionButtons()),
    h("div", { class: "side" }, traits(), rivals(game)),
    coach(game),
  );

/** @param {Wire.PracticeGame} game */
function standing({ board, income, xp_to_level, slots, slots_used }) {
  /** @param {Parameters<typeof t>[0]} name @param {unknown} value @param {string} [aside] @param {boolean} [warns] */
  const fact = (name, value, aside, warns) =>
    h(
      "div",
      { class: classes(name, warns && "warns") },
      h("dt", null, t(name)),
      h("dd", null, h("b", null, value), aside && h("small", null, aside)),
    );
  return h(
    "dl",
    { class: "standing" },
    fact("stage", board.stage),
    fact("hp", board.hp),
    fact("gold", board.gold, `+${income}`),
    fact("level", board.level, xp_to_level ? `${board.xp}/${xp_to_level}` : ""),
    fact("units", `${slots_used}/${slots}`, "", slots_used < slots),
    fact("streak", board.streak),
  );
}

/** Under each card: what the game's shop shows. @param {Wire.PracticeGame} game */
function shopNotes({ shop, owned }) {
  /** @param {string} id */
  const note = (id) => [
    h("b", null, t("price", { n: entry(id).cost }), owned[id] && h("em", null, ` · ${t("owned", { n: owned[id] })}`)),
    entry(id).traits.map(nameOf).join(" · "),
  ];
  return h(
    "ul",
    { class: "shop-notes" },
    shop.map((id) => h("li", null, id && note(id))),
  );
}

/** @param {Wire.PracticeGame} game */
function coach(game) {
  const { hint, last, fight, board } = game;
  const unlocked = new Intl.ListFormat(state.lang).format((board.unlocked ?? []).map(nameOf));
  return h(
    "section",
    { class: "panel coach", "aria-label": t("coach") },
    h(
      "div",
      { "aria-live": "polite" },
      hint &&
        h(
          "article",
          { class: "hint" },
          h("h2", null, t("hint")),
          coachWords(hint),
          hint.steps.length > 0 && h("button", { class: "fix", onclick: () => act("play", hint.steps) }, t("playHint")),
        ),
      fight && h("p", { class: "fight" }, fight),
      last ? turnReview(game, last) : [h("h2", null, game.task), h("p", { class: "dim" }, t("silent"))],
    ),
    game.rounds.length > 1 && chart(game),
    unlocked && h("p", { class: "dim" }, t("unlocked", { units: unlocked })),
    h("p", { class: "basis keys-note" }, t("keys")),
    h("p", { class: "basis" }, game.caveat),
  );
}

/** @param {Wire.PracticeGame} game */
function rivals({ rivals }) {
  /** @param {Wire.RivalSeat} rival */
  const row = ({ board, place }) =>
    h(
      "details",
      { key: board.name, class: place && "out" },
      h("summary", null, h("b", null, board.name), " ", place ? t("out", { place }) : t("rivalFacts", board)),
      unitChips(board.units),
    );
  return h(
    "section",
    { class: "panel lobby", "aria-label": t("lobby") },
    h("h2", { class: "eyebrow" }, t("lobby")),
    rivals.toSorted((a, b) => (a.place ?? 0) - (b.place ?? 0) || b.board.hp - a.board.hp).map(row),
  );
}
