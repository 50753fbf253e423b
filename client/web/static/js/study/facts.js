// Recipes, traits, units and unlocks, as the daemon words them.

import { openMode } from "../core/address.js";
import { catalog, currentSet, nameOf } from "../core/catalog.js";
import { h } from "../core/dom.js";
import { lookup } from "../core/lookup.js";
import { state } from "../core/store.js";
import { askingForm } from "../parts/controls.js";
import { dataTable } from "../parts/data-table.js";
import { itemChip, unitChip } from "../parts/tokens.js";
import { setPicker } from "../shell/toolbar.js";
import { t } from "../strings.js";
import { paragraphs, pending, sheet } from "./frame.js";

const LISTS = /** @type {const} */ (["recipes", "traits", "units", "unlocks"]);

/** @type {Mode} */
export const factsMode = { tools: setPicker, view };

/** @param {string} about */
export function showFacts(about) {
  openMode("facts", { about });
}

function view() {
  const about = state.about || LISTS[0];
  const { reply, error } = lookup("facts", { type: "facts", about, set: currentSet() });
  const list = LISTS.find((each) => each === about);
  const lists = LISTS.filter((each) => each !== "unlocks" || catalog().units.some(({ locked }) => locked));
  return sheet(
    "facts",
    askingForm(
      { label: t("factsAbout"), hint: t("factsHint"), button: t("lookUp"), value: list ? "" : about },
      showFacts,
    ),
    h(
      "div",
      { class: "segments" },
      lists.map((each) => h("button", { "aria-pressed": each === list, onclick: () => showFacts(each) }, t(each))),
    ),
    reply?.facts.set === currentSet()
      ? [
          (list && listing(reply.facts)) || h("div", { class: "panel part" }, paragraphs(reply.facts.lines)),
          paragraphs(reply.facts.lacking, "basis"),
        ]
      : pending(error),
  );
}

/** @param {Wire.SetFacts} facts */
function listing({ units, traits, items, recipes }) {
  /** @param {string} id @param {unknown} look */
  const link = (id, look) => h("button", { class: "link", onclick: () => showFacts(nameOf(id)) }, look);
  /** @param {unknown[]} each */
  const chips = (each) => h("span", { class: "chips" }, each);
  const crafted = items
    .filter(({ recipe }) => recipe.length)
    .map(({ id, recipe }) => ({ item: id, components: recipe }));
  return (
    dataTable(
      t("units"),
      [
        { title: t("units"), wide: true, cell: ({ id }) => link(id, unitChip(id)) },
        { title: t("gold"), cell: ({ cost }) => cost },
        { title: t("traits"), wide: true, cell: (unit) => unit.traits.map(nameOf).join(" · ") },
        { title: t("unlocks"), wide: true, cell: ({ unlock }) => unlock },
      ],
      units,
    ) ||
    dataTable(
      t("traits"),
      [
        { title: t("traits"), wide: true, cell: ({ id }) => link(id, nameOf(id)) },
        { title: t("breakpoints"), cell: ({ tiers }) => tiers.join(" / ") },
        { title: t("units"), wide: true, cell: ({ members }) => chips(Object.keys(members).map((id) => unitChip(id))) },
      ],
      traits,
    ) ||
    dataTable(
      t("recipes"),
      [
        { title: t("allItems"), wide: true, cell: ({ item }) => link(item, itemChip(item)) },
        { title: t("components"), wide: true, cell: ({ components }) => chips(components.map(itemChip)) },
      ],
      [...recipes, ...crafted],
    )
  );
}
