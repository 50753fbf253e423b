// The explorer: how the final boards that pass a filter placed, split by what else they had.

import { ITEM_SLOTS } from "../board/arrangement.js";
import { currentSet } from "../core/catalog.js";
import { h } from "../core/dom.js";
import { keysOf } from "../core/keys.js";
import { lookup } from "../core/lookup.js";
import { state, update } from "../core/store.js";
import { grouped } from "../core/wording.js";
import { askingForm, select } from "../parts/controls.js";
import { dataTable } from "../parts/data-table.js";
import {
  basis,
  effect,
  giveOrTake,
  percent,
  place,
  placeBars,
  rates,
  signed,
  withoutMatches,
} from "../parts/evidence.js";
import { withCode } from "../parts/markdown.js";
import { setPicker } from "../shell/toolbar.js";
import { t } from "../strings.js";
import { patchPicker, pending, sheet } from "./frame.js";

const ROWS = 100;

/**
 * For each split, the condition that keeps a row's boards. `where` is the filter so far.
 * @type {Record<Exclude<Wire.Explore["by"], "">, ((id: string, where: Wire.Condition[]) => Wire.Condition) | null>}
 */
const NARROWINGS = {
  unit: (unit) => ({ unit }),
  item: (item, where) => ({ unit: lead(where)?.unit, items: [...(lead(where)?.items ?? []), item].slice(-ITEM_SLOTS) }),
  build: (id, where) => ({ unit: lead(where)?.unit, items: id.split("+") }),
  star: (star, where) => ({ unit: lead(where)?.unit, star: Number(star), or_more: false }),
  holder: (unit, where) => ({ unit, items: where.find((each) => each.items && !each.not).items.slice(0, 1) }),
  trait: (id) => ({ trait: id.split("+")[0], count: Number(id.split("+")[1]) }),
  level: (level) => ({ level: Number(level) }),
  comp: (comp) => ({ comp }),
  rivals: null,
  patch: (patch) => ({ patch }),
  region: (region) => ({ region }),
};

/** @param {Wire.Condition[]} where */
const lead = (where) => where.find((each) => each.unit && !each.not);

/**
 * The filter with one more condition. One about its first unit joins that unit's, so that both are of the same copy.
 * @param {Wire.Condition[]} where @param {Wire.Condition} condition
 */
function narrowed(where, condition) {
  const first = lead(where);
  if (!first || first.unit !== condition.unit) return [...where, condition];
  return where.with(where.indexOf(first), { ...first, ...condition });
}

/** @param {Partial<State["filter"]>} changes */
const choose = (changes) => update({ filter: { ...state.filter, ...changes } });

/** @type {Mode} */
export const explorerMode = { tools: setPicker, view };

function view() {
  const { narrowings, ...query } = state.filter;
  const set = currentSet();
  const conditions = narrowings.length && { text: "", where: narrowings.at(-1).where };
  const request = { type: /** @type {const} */ ("explore"), set, ...query, ...conditions, limit: ROWS };
  const { reply, error, waiting } = lookup("explore", request);
  const needsMatches = error?.code === "needs_matches";
  // The stored answers may have the filter's own record, though not this split of it.
  const found = needsMatches && query.by ? lookup("unsplit", { ...request, by: "" }).reply : reply;
  /** @param {Narrowing} narrowing @param {number} index */
  const chip = (narrowing, index) =>
    h(
      "button",
      { title: t("remove"), onclick: () => choose({ narrowings: narrowings.slice(0, index) }) },
      `${narrowing.label} ×`,
    );
  return sheet(
    "explorer",
    askingForm({ label: t("filter"), hint: t("filterHint"), button: t("count"), value: query.text }, (text) =>
      choose({ text, narrowings: [] }),
    ),
    h(
      "div",
      { class: "actions" },
      select(
        t("splitBy"),
        query.by,
        [["", t("noSplit")], ...keysOf(NARROWINGS).map((by) => [by, t("byWhat", { what: t(`split_${by}`) })])],
        (by) => choose({ by: /** @type {Wire.Explore["by"]} */ (by) }),
      ),
      patchPicker(state.status?.corpus.sets[set]?.patches ?? [], query.patch, (patch) => choose({ patch })),
      narrowings.map(chip),
      waiting && reply && pending(),
    ),
    found?.set === set && result(found),
    needsMatches ? withoutMatches(withCode(error.message)) : reply?.set !== set && pending(error),
    h("p", { class: "basis" }, t("filterHelp")),
  );
}

/** @param {Wire.Explored} found */
function result(found) {
  const { versus, difference, patch } = found;
  return [
    h(
      "div",
      { class: "sides" },
      [found, versus].map((each) => each && side(each, found.by)),
    ),
    difference && h("p", null, t("difference"), " ", effect(difference, true)),
    h("p", { class: "basis" }, t(patch === "all" ? "allPatches" : "patches", { patches: patch }), " · ", t("likeHelp")),
    basis(found.basis),
  ];
}

/** @param {Wire.Filtered} filtered @param {Wire.Explore["by"]} by */
function side(filtered, by) {
  const { understood, games, places, like_for_like, rows, where, min_games, split_games } = filtered;
  return h(
    "section",
    null,
    h(
      "article",
      { class: "card" },
      h("h2", { role: "status" }, understood),
      games
        ? h("div", { class: "record-line" }, rates(filtered), placeBars(places))
        : h("p", { class: "dim" }, t("noBoardsPass")),
      like_for_like && h("p", { class: "dim" }, t("likeForLike"), " ", effect(like_for_like, true)),
    ),
    rows.length > 0 && split_games < games && h("p", { class: "basis" }, t("partlyRecorded", { n: split_games })),
    by &&
      dataTable(understood, columns(by, where), rows, { by: state.filter.sort, choose: (sort) => choose({ sort }) }),
    by && min_games > 1 && h("p", { class: "basis" }, t("thinRows", { n: min_games })),
  );
}

/** @param {keyof typeof NARROWINGS} by @param {Wire.Condition[]} where @returns {Column<Wire.Row>[]} */
function columns(by, where) {
  /** @param {Wire.Row} row */
  const name = ({ id, name: label, games_without }) => {
    const onclick = () =>
      choose({
        narrowings: [...state.filter.narrowings, { label, where: narrowed(where, NARROWINGS[by](id, where)) }],
      });
    return NARROWINGS[by] && games_without ? h("button", { class: "link", title: t("narrow"), onclick }, label) : label;
  };
  return [
    { title: t(`split_${by}`), wide: true, cell: name },
    { title: t("games"), sort: "games", cell: ({ games }) => grouped(games) },
    {
      title: t("avgPlace"),
      sort: "place",
      cell: ({ avg_place, margin }) => [h("b", null, place(avg_place)), giveOrTake(margin)],
    },
    { title: t("likeForLike"), sort: "like_for_like", help: t("likeHelp"), cell: (row) => effect(row.like_for_like) },
    { title: t("withoutIt"), cell: ({ avg_without }) => avg_without && place(avg_without) },
    { title: t("change"), sort: "delta", help: t("changeHelp"), cell: ({ delta }) => delta !== null && signed(delta) },
    { title: t("top4"), cell: ({ top4 }) => percent(top4) },
    { title: t("win"), cell: ({ win }) => percent(win) },
  ];
}
