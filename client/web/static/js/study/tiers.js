// The tier list, and the way to each comp's page.

import { loadComp, openComp, roster, tierBadge } from "../coach/comp.js";
import { currentSet } from "../core/catalog.js";
import { h } from "../core/dom.js";
import { lookup } from "../core/lookup.js";
import { state, update } from "../core/store.js";
import { grouped } from "../core/wording.js";
import { select } from "../parts/controls.js";
import { dataTable } from "../parts/data-table.js";
import { basis, footing, origin, percent, place, playRate } from "../parts/evidence.js";
import { setPicker } from "../shell/toolbar.js";
import { t } from "../strings.js";
import { compPage } from "./comp-page.js";
import { patchPicker, pending, sheet } from "./frame.js";

/** @type {[Wire.Comps["style"], Label][]} */
const STYLES = [
  [null, "allStyles"],
  ["reroll", "anyReroll"],
  ["fast8", "fast8"],
  ["fast9", "fast9"],
];

/** @type {Mode} */
export const tiersMode = {
  tools: setPicker,
  view: () => sheet("tiers", state.comp ? compPage(state.comp) : tierList()),
};

function tierList() {
  const [set, { tierFilter }] = [currentSet(), state];
  // The choices come from the whole list, so that they stay when a filter finds nothing.
  const whole = lookup("starters", { type: "comps", set }).reply?.comps;
  const { reply, error } = lookup("comps", { type: "comps", set, ...tierFilter });
  const list = reply?.comps.set === set && reply.comps;
  /** @param {State["tierFilter"]} changes */
  const choose = (changes) => update({ tierFilter: { ...tierFilter, ...changes } });
  const regions = [["", t("allRegions")], ...(whole?.regions ?? []).map((each) => [each, each])];
  return [
    h(
      "div",
      { class: "actions" },
      h(
        "div",
        { class: "segments", role: "group", "aria-label": t("style") },
        STYLES.map(([style, label]) =>
          h(
            "button",
            { "aria-pressed": style === (tierFilter.style ?? null), onclick: () => choose({ style }) },
            t(label),
          ),
        ),
      ),
      patchPicker(whole?.patches ?? [], tierFilter.patch, (patch) => choose({ patch: patch || null })),
      regions.length > 2 &&
        select(t("region"), tierFilter.region, regions, (region) => choose({ region: region || null })),
      list?.boards > 0 && h("p", { class: "dim scope" }, scope(list)),
    ),
    list
      ? [
          list.basis.kind === "pack" && footing(list.basis),
          dataTable(t("tiers"), columns(), list.comps, {
            by: tierFilter.sort ?? "tier",
            choose: (sort) => choose({ sort }),
          }) || h("p", { class: "dim", role: "status" }, t("noCompsOfStyle")),
          list.basis.kind !== "pack" && [
            h("p", { class: "basis" }, t("tierOrder")),
            !tierFilter.patch && !tierFilter.region && basis(list.basis),
          ],
        ]
      : pending(error),
  ];
}

/** @param {Wire.TierList} list */
const scope = ({ boards, patch, region }) =>
  [
    t("boardsN", { n: boards }),
    patch && (patch === "all" ? t("allPatches") : t("patches", { patches: patch })),
    region,
    !state.tierFilter.patch && t("toppedUp"),
  ]
    .filter(Boolean)
    .join(" · ");

/** @returns {Column<Wire.TierComp>[]} */
const columns = () => [
  { title: t("tier"), sort: "tier", cell: tierBadge },
  {
    title: t("comp"),
    sort: "name",
    wide: true,
    cell: (comp) => [
      h("button", { class: "link", onclick: () => openComp(comp.name) }, comp.name),
      roster(comp.units, comp),
    ],
  },
  { title: t("avgPlace"), sort: "average", cell: ({ avg_place }) => avg_place && h("b", null, place(avg_place)) },
  { title: t("top4"), sort: "top4", cell: ({ top4 }) => top4 !== null && percent(top4) },
  { title: t("win"), sort: "wins", cell: ({ win }) => win !== null && percent(win) },
  { title: t("played"), sort: "played", cell: ({ share }) => share > 0 && playRate(share) },
  { title: t("games"), sort: "games", cell: ({ games }) => games > 0 && grouped(games) },
  { title: t("style"), sort: "play", cell: origin },
  {
    title: t("board"),
    cell: (comp) =>
      h("button", { class: "set-up", title: t("setUpHelp"), onclick: () => loadComp(comp) }, t("loadComp")),
  },
];
