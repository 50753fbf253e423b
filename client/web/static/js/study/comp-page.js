// All that is known about one comp.

import { compLookup, copyCode, levels, loadComp, openComp, tierBadge } from "../coach/comp.js";
import { plays } from "../coach/playing.js";
import { openMode } from "../core/address.js";
import { nameOf } from "../core/catalog.js";
import { h } from "../core/dom.js";
import { isBlank } from "../core/snapshot.js";
import { state, update } from "../core/store.js";
import { grouped } from "../core/wording.js";
import { dataTable } from "../parts/data-table.js";
import { effect, footing, origin, percent, place, playRate, rates } from "../parts/evidence.js";
import { miniField } from "../parts/layout.js";
import { itemChip, unitChip } from "../parts/tokens.js";
import { t } from "../strings.js";
import { paragraphs, part, pending } from "./frame.js";

/** @param {string} name */
export function compPage(name) {
  const { reply, error } = compLookup(name);
  return [
    h("button", { class: "link back", onclick: () => openMode("tiers", { comp: null }) }, `← ${t("tiers")}`),
    reply ? sections(reply.comp) : pending(error),
  ];
}

/** @param {Wire.CompPage} page */
function sections(page) {
  return [
    summary(page),
    h(
      "div",
      { class: "parts" },
      part(t("whenToRoll"), paragraphs(page.when_to_roll)),
      part(t("byLevel"), page.levels.length > 0 && levels(page.levels)),
      part(t("layout"), page.layout.length > 0 && miniField(page.layout, page.layout)),
      page.leads.map(lead),
      part(t("coreUnits"), records("units", page.core, unit)),
      part(t("flexUnits"), records("units", page.flex, unit)),
      part(t("emblems"), records("allItems", page.emblems, items)),
      part(t("byFinalLevel"), records("level", page.by_level, label)),
      part(t("whenContested"), records("rivals", page.contested, label)),
      part(t("trend"), records("when", page.trend, label)),
      part(t("verdicts"), paragraphs(page.verdicts)),
    ),
    page.similar.length > 0 &&
      h(
        "p",
        { class: "actions" },
        t("seeAlso"),
        page.similar.map((name) => h("button", { onclick: () => openComp(name) }, name)),
      ),
    paragraphs(page.caveats, "basis"),
    page.patch &&
      h("p", { class: "basis" }, t(page.patch === "all" ? "countedOnAll" : "countedOn", page), " ", t("likeHelp")),
    footing(page.basis),
  ];
}

/** @param {Wire.CompPage} page */
function summary({ comp, traits }) {
  /** @type {Handler} */
  const aim = async (click) => {
    await plays([{ op: "target", text: comp.name }])(click);
    update({ tab: "plans" });
    openMode("board");
  };
  return h(
    "article",
    { class: "card" },
    h("header", null, tierBadge(comp), h("h2", null, comp.name), origin(comp)),
    h("p", { class: "dim" }, traits.map(({ id, count }) => `${count} ${nameOf(id)}`).join(" · ")),
    rates(comp),
    h(
      "div",
      { class: "actions" },
      !isBlank(state.board) && h("button", { class: "fix", onclick: aim }, t("aim")),
      h("button", { class: "set-up", title: t("setUpHelp"), onclick: () => loadComp(comp) }, t("loadComp")),
      copyCode(comp),
    ),
  );
}

/** @param {Wire.Lead} lead */
function lead({ unit, role, builds, single_items, by_star, components, early_holders }) {
  /** @param {Label} title @param {unknown[]} chips */
  const row = (title, chips) =>
    chips.length > 0 && h("p", { class: "chips" }, h("span", { class: "dim" }, t(title)), chips);
  return part(
    `${t(role)} · ${nameOf(unit)}`,
    records("build", builds, items),
    row(
      "components",
      Object.entries(components).map(([id, n]) => h("span", null, itemChip(id), n > 1 && ` ×${n}`)),
    ),
    row(
      "earlyHolders",
      early_holders.map((id) => unitChip(id)),
    ),
    records("starLevel", by_star, label),
    single_items.length > 0 &&
      h("details", null, h("summary", null, t("commonItems")), records("allItems", single_items, items)),
  );
}

/**
 * How the comp's boards placed, for each of `rows`.
 * @template {{ played?: Wire.Played | null }} Row @param {Label} title @param {Row[]} rows @param {(row: Row) => unknown} cell
 */
const records = (title, rows, cell) =>
  dataTable(
    t(title),
    [
      { title: t(title), wide: true, cell },
      { title: t("share"), cell: ({ played }) => played && (played.share < 0.1 ? playRate : percent)(played.share) },
      { title: t("games"), cell: ({ played }) => played && grouped(played.games) },
      { title: t("avgPlace"), cell: ({ played }) => played && place(played.avg_place) },
      { title: t("top4"), cell: ({ played }) => played && percent(played.top4) },
      { title: t("likeForLike"), help: t("likeHelp"), cell: ({ played }) => effect(played?.like_for_like) },
    ],
    rows,
  );

/** @param {Wire.CompUnit} unit */
const unit = ({ id, star, unlock }) => [
  !star && h("span", { class: "dim" }, t("orInstead"), " "),
  unitChip(id, { star, locked: Boolean(unlock), missing: !star }),
  star && unlock && h("p", { class: "basis" }, t("toUnlock", { unlock })),
];
/** @param {Wire.ItemSet} set */
const items = (set) => h("span", { class: "chips" }, set.items.map(itemChip));
/** @param {Wire.Group} group */
const label = (group) => group.label;
