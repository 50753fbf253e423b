// The player's past games, and the mistakes that recur in them.

import { h } from "../core/dom.js";
import { lookup } from "../core/lookup.js";
import { iconButton } from "../parts/controls.js";
import { t as common } from "../strings.js";
import { ask, open, practice, refreshHistory } from "./game.js";
import { cost, mistakeList } from "./reviews.js";
import { t } from "./strings.js";

// The daemon ignores `version` here. It makes the look-up run again once the games may have changed.
const lookUp = () => lookup("practice", { type: "practice", do: "history", version: practice.changes });

export const history = () => lookUp().reply?.history;
export const historyProblem = () => lookUp().error?.message;

/** @param {Wire.PracticeHistory} [past] */
export const habits = (past) =>
  past?.games.length > 0 &&
  h(
    "section",
    { class: "panel habits" },
    h("h2", null, t("habits")),
    mistakeList(past.habits, ({ games }) => t("inGames", { games, of: past.habit_games })),
    !past.habits.length && h("p", { class: "dim" }, t("noHabits")),
  );

/** @param {Wire.PracticeHistory} past */
export function gameList({ games, drills }) {
  /** @param {Wire.GameSummary} game */
  const row = ({ id, set, start, stage, over, place, loss }) => {
    const name = drills.find(({ drill }) => drill === start)?.name ?? t(start === "board" ? "fromBoard" : "replayName");
    const facts = [common("setN", { n: set }), place ? t("placeN", { place }) : stage, loss > 0 && cost(loss)];
    return h(
      "li",
      { key: id },
      h("p", null, h("b", null, name), h("span", { class: "dim" }, facts.filter(Boolean).join(" · "))),
      h("button", { class: !over && "fix", onclick: () => open(id) }, t(over ? "review" : "resume")),
      iconButton("trash", t("remove"), () => remove(id)),
    );
  };
  return (
    games.length > 0 &&
    h("section", { class: "panel past-games" }, h("h2", null, t("yourGames")), h("ul", null, games.map(row)))
  );
}

/** @param {number} game */
async function remove(game) {
  if (confirm(t("reallyRemove")) && (await ask({ do: "delete", game }))) refreshHistory();
}
