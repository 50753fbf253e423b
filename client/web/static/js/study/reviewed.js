// A review: the player's record and habits first, then each game.

import { openMode } from "../core/address.js";
import { replaceBoard } from "../core/doc.js";
import { h } from "../core/dom.js";
import { toast } from "../core/store.js";
import { dataTable } from "../parts/data-table.js";
import { giveOrTake, place, placeBars, rates } from "../parts/evidence.js";
import { t } from "../strings.js";
import { paragraphs, part } from "./frame.js";

const OPEN_GAMES = 3;

/** @typedef {(seat: Pick<Wire.Review, "player" | "place">) => unknown} PickSeat */

/**
 * The games may be of any set, so their names come with them and not from the open set's catalog.
 * @param {Wire.ReviewedGames} review @param {PickSeat} [pickSeat]
 */
export function reviewed({ record, comps, habits, games, names, left_out }, pickSeat) {
  const hasSeat = games.some((each) => each.place);
  return [
    paragraphs(left_out, "notice"),
    !hasSeat && h("p", { class: "tag" }, t("pickSeat")),
    record?.games > 1 && [
      h("article", { class: "card" }, h("div", { class: "record-line" }, rates(record), placeBars(record.places))),
      h(
        "div",
        { class: "sides" },
        part(t("habits"), paragraphs(habits.length ? habits : [t("noHabits")])),
        part(t("yourComps"), compTable(comps)),
      ),
    ],
    games.map((each, index) =>
      game(each, names, games.length <= OPEN_GAMES || (!hasSeat && index === 0), pickSeat, games.length === 1),
    ),
  ];
}

/** @param {Wire.CompResult[]} comps */
const compTable = (comps) =>
  dataTable(
    t("yourComps"),
    [
      { title: t("comp"), wide: true, cell: ({ name }) => name },
      { title: t("games"), cell: ({ record }) => record.games },
      { title: t("you"), cell: ({ record }) => [place(record.avg_place), giveOrTake(record.margin)] },
      { title: t("everyone"), cell: ({ field_avg_place }) => field_avg_place && place(field_avg_place) },
      {
        title: t("difference"),
        cell: ({ clear_gap: gap }) =>
          gap !== null &&
          h("span", { class: gap < 0 ? "gain" : "loss" }, t(gap < 0 ? "clearlyBetter" : "clearlyWorse")),
      },
    ],
    comps,
  );

/**
 * @param {Wire.GameReview} review @param {Record<string, string>} names @param {boolean} open
 * @param {PickSeat | undefined} pickSeat @param {boolean} isOnlyGame
 */
function game(
  { match, set, lobby, contested, place: own, changes, board, summary },
  names,
  open,
  pickSeat,
  isOnlyGame,
) {
  const seat = lobby.find((each) => each.place === own);
  /** @param {string[]} ids */
  const listed = (ids) =>
    [...new Set(ids)]
      .map((id) => {
        const count = ids.filter((each) => each === id).length;
        return (names[id] ?? id) + (count > 1 ? ` ×${count}` : "");
      })
      .join(t("comma"));
  /** @param {Wire.Seat} each */
  const compOf = ({ comp, without, units }) =>
    without ? t("compWithout", { comp, unit: listed([without]) }) : comp || (units.length > 0 && t("noComp"));
  const setUp = () =>
    replaceBoard({ set, level: seat.level, units: board.map(({ id, star, items }) => ({ id, star, items })) }).then(
      () => openMode("board"),
      (error) => toast(error.message),
    );
  /** @param {Wire.Seat} each */
  const player = ({ player, place }) => {
    const label = player || t("placeN", { n: place });
    const onclick = () => pickSeat(isOnlyGame || !player ? { place } : { player });
    if (place === own) return h("b", { class: "tag" }, label);
    return pickSeat ? h("button", { class: "link", onclick }, label) : label;
  };
  return h(
    "details",
    { class: "panel game", open: open && "" },
    h(
      "summary",
      null,
      seat && h("b", null, t("placeN", { n: own }), " ", compOf(seat)),
      ` ${t("setN", { n: set })} ${match}`,
    ),
    summary && h("p", null, summary),
    board.length > 0 && [
      h(
        "ul",
        { class: "last-board" },
        board.map(({ id, star, items, cost }) =>
          h(
            "li",
            null,
            h("span", { class: `unit-chip cost-${cost}` }, listed([id]), " ", "★".repeat(star ?? 0)),
            h("span", { class: "dim" }, listed(items)),
          ),
        ),
      ),
      h("button", { class: "set-up", onclick: setUp }, t("openOnBoard")),
    ],
    changes.length > 0 &&
      h(
        "ul",
        { class: "ways" },
        changes.map(({ message }) => h("li", null, message)),
      ),
    dataTable(
      t("lobby"),
      [
        { title: t("finalPlace"), cell: ({ place }) => place },
        { title: t("player"), wide: true, cell: player },
        { title: t("strengthRank"), cell: ({ strength_rank: rank }) => rank && `#${rank}` },
        { title: t("level"), cell: ({ level }) => level },
        { title: t("lastRound"), cell: ({ stage }) => stage },
        { title: t("comp"), wide: true, cell: compOf },
        {
          title: t("units"),
          wide: true,
          cell: ({ units }) => units.length > 0 && h("span", { class: "dim" }, listed(units)),
        },
      ],
      lobby,
    ),
    Object.keys(contested).length > 0 &&
      h("p", { class: "dim" }, t("mostContested", { units: listed(Object.keys(contested)) })),
  );
}
