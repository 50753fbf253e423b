// The search box and the shelf of units and items. Dragging something here takes it off the board.

import { drags } from "../board/drag.js";
import { focusHex } from "../board/field.js";
import { addItem, addUnit } from "../board/setup.js";
import { catalog, ITEM_KINDS, nameOf } from "../core/catalog.js";
import { seatBoard } from "../core/doc.js";
import { classes, h, memo } from "../core/dom.js";
import { state, update } from "../core/store.js";
import { icon } from "../parts/icons.js";
import { costClass, howToUnlock, itemBadge, unitHex } from "../parts/tokens.js";
import { t } from "../strings.js";
import { filters } from "./filters.js";
import { takeLine } from "./line.js";
import { fold, matching } from "./search.js";

const drawers = new WeakMap(); // hundreds of tiles, which most updates leave alone

export function picker() {
  const offered = offer();
  const searching = Boolean(fold(state.query));
  return h(
    "section",
    {
      class: classes("panel picker", state.dragging?.from && "bin"),
      "data-place": "picker",
      "data-hint": t("dropToRemove"),
      "aria-label": t("pickerLabel"),
    },
    h(
      "div",
      { class: "picker-bar" },
      h("h2", { class: "eyebrow", title: t("setUpHelp") }, t("setUp")),
      h(
        "label",
        { class: "search" },
        icon("search"),
        h("input", {
          id: "search",
          role: "combobox",
          autocomplete: "off",
          spellcheck: "false",
          maxlength: 200,
          value: state.query,
          placeholder: t("searchHint"),
          "aria-label": t("search"),
          "aria-controls": "shelf",
          "aria-expanded": true,
          "aria-autocomplete": "list",
          "aria-activedescendant": offered[state.choice] ? `choice-${state.choice}` : null,
          oninput: ({ target }) => update({ query: target.value, choice: fold(target.value) ? 0 : -1 }),
          onkeydown: (event) => press(event, offered),
        }),
      ),
      filters(),
    ),
    shelf(offered),
    searching && !offered.length && h("p", { class: "dim nothing" }, t("nothingFound")),
  );
}

function offer() {
  const { units, items } = catalog();
  if (fold(state.query))
    return matching(state.shelf === "units" ? [...units, ...items] : [...items, ...units], state.query);
  if (state.shelf === "items") return items;
  return units.filter(
    ({ cost, traits }) => (!state.cost || cost === state.cost) && (!state.trait || traits.includes(state.trait)),
  );
}

/** @param {Entry[]} offered */
function shelf(offered) {
  const fielded = new Set(seatBoard().units.map(({ id }) => id));
  const tiles = offered.map((each, index) => {
    if (!drawers.has(each)) drawers.set(each, memo(tile));
    return drawers.get(each)(each, index, index === state.choice, fielded.has(each.id));
  });
  return h(
    "div",
    { id: "shelf", class: "shelf", role: "listbox", "aria-label": t("pickerLabel"), tabindex: -1 },
    tiles,
  );
}

/** @param {Entry} each */
const isItem = (each) => ITEM_KINDS.includes(each.kind);

/** @param {Entry} each @param {number} index @param {boolean} chosen @param {boolean} fielded */
function tile(each, index, chosen, fielded) {
  const { id, name } = each;
  const detail = isItem(each)
    ? each.recipe.map(nameOf).join(" + ")
    : each.traits.map(nameOf).join(state.lang === "zh" ? " " : ", ");
  return h(
    "div",
    {
      key: id,
      id: `choice-${index}`,
      role: "option",
      "aria-selected": chosen,
      title: [name, detail, each.locked && howToUnlock(id), each.text].filter(Boolean).join("\n"),
      "data-icon": id,
      class: isItem(each) ? "tile item" : classes("tile unit", costClass(id), fielded && "fielded"),
      onclick: () => take(each),
      onpointerdown: isItem(each)
        ? drags({ item: id }, () => itemBadge(id))
        : drags({ unit: { id } }, () => unitHex({ id })),
    },
    isItem(each) && itemBadge(id),
    h("span", { class: "name" }, name, each.locked && icon("lock")),
    !isItem(each) && h("span", { class: "detail" }, detail),
  );
}

/** @param {Entry} each */
function take(each) {
  if (isItem(each)) addItem(each.id);
  else addUnit({ id: each.id });
  update({ query: "", choice: -1 });
}

/** @param {KeyboardEvent} event @param {Entry[]} offered */
async function press(event, offered) {
  if (event.isComposing) return;
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const wasOnHex = state.selected?.zone === "field";
  if (step) {
    event.preventDefault();
    update({ choice: Math.max(0, Math.min(offered.length - 1, state.choice + step)) });
    document.getElementById(`choice-${state.choice}`)?.scrollIntoView({ block: "nearest" });
  } else if (event.key === "Enter" || event.key === "Escape") {
    event.preventDefault();
    if (event.key === "Escape") update({ query: "", choice: -1 });
    else if (offered[state.choice]) take(offered[state.choice]);
    else if (state.query.trim() && !(await takeLine(state.query))) return;
    if (wasOnHex) focusHex(state.cursor);
  }
}
