// The picked unit: its stars and items, and how it does in matches.

import { currentSet, entry, nameOf } from "../core/catalog.js";
import { changeSeat, seatBoard } from "../core/doc.js";
import { h } from "../core/dom.js";
import { lookup } from "../core/lookup.js";
import { state, update } from "../core/store.js";
import { iconButton, select } from "../parts/controls.js";
import { percent, place as placeText } from "../parts/evidence.js";
import { costTag, itemBadge, itemChip } from "../parts/tokens.js";
import { t } from "../strings.js";
import { showFacts } from "../study/facts.js";
import { at, ITEM_SLOTS } from "./arrangement.js";
import { addItem, discard, revise } from "./setup.js";
import { buy, sell, send, shown } from "./steps.js";

const POPULAR_ITEMS = 6;

export function inspector() {
  const place = state.selected;
  const thing = at(shown(), place);
  if (!thing) return null;
  const isItem = typeof thing === "string";
  const { name, cost, traits, recipe } = entry(isItem ? thing : thing.id);
  return h(
    "section",
    { class: "panel inspector", "aria-label": name },
    h(
      "header",
      null,
      h("h2", null, name),
      cost > 0 && costTag(cost),
      iconButton("trash", t("remove"), () => discard({ from: place })),
      iconButton("close", t("close"), () => update({ selected: null })),
    ),
    h("p", { class: "dim" }, isItem ? recipe.map(nameOf).join(" + ") : traits.map(nameOf).join(" · ")),
    isItem ? h("p", { class: "dim" }, t("tapHolder")) : unitDetails(place, thing),
  );
}

/** @param {Place} place @param {Unit} unit */
function unitDetails(place, unit) {
  const items = unit.items ?? [];
  const forms = Object.entries(entry(unit.id).forms ?? {});
  const owned = place.zone !== "shop";
  return [
    owned &&
      h(
        "div",
        { class: "segments", role: "group", "aria-label": t("starLevel") },
        [1, 2, 3, 4].map((star) =>
          h(
            "button",
            {
              "aria-pressed": unit.star === star,
              "aria-label": t("stars", { n: star }),
              onclick: () => revise(place, { star }),
            },
            `${star}★`,
          ),
        ),
      ),
    h(
      "ul",
      { class: "held" },
      items.map((id, slot) =>
        h(
          "li",
          null,
          itemChip(id),
          iconButton("close", t("takeOff", { item: nameOf(id) }), () => discard({ from: place, slot })),
        ),
      ),
    ),
    h(
      "div",
      { class: "actions" },
      owned && items.length < ITEM_SLOTS && h("button", { class: "set-up", onclick: chooseItem }, t("addItem")),
      !owned && stepButton("buy", () => buy(place)),
      place.zone === "field" && stepButton("toBench", () => send(place)),
      place.zone === "bench" && stepButton("toBoard", () => send(place)),
      owned && stepButton("sell", () => sell(place)),
      h("button", { onclick: () => update({ tab: "odds", odds: { unit: unit.id } }) }, t("odds")),
      h("button", { onclick: () => showFacts(nameOf(unit.id)) }, t("facts")),
    ),
    owned &&
      forms.length > 0 &&
      select(t("form"), unit.form, [["", t("plainForm")], ...forms], (form) => revise(place, { form })),
    entry(unit.id).locked && unlockedBox(unit.id),
    !entry(unit.id).unknown && record(unit.id, owned),
  ];
}

/** @param {Label} label @param {() => Promise<unknown>} play */
function stepButton(label, play) {
  const onclick = () => {
    play();
    update({ selected: null });
  };
  return h("button", { class: "fix", onclick }, t(label));
}

// By touch, the focus would bring up a keyboard over the list.
/** @param {PointerEvent} click */
function chooseItem({ pointerType }) {
  update({ shelf: "items", query: "" });
  if (pointerType !== "touch") document.getElementById("search").focus();
  document.querySelector(".picker").scrollIntoView({ block: "nearest" });
}

/** @param {string} id */
function unlockedBox(id) {
  const unlocked = seatBoard().unlocked ?? [];
  /** @type {Handler} */
  const toggle = ({ target }) =>
    changeSeat({
      ...seatBoard(),
      unlocked: target.checked ? [...unlocked, id] : unlocked.filter((each) => each !== id),
    });
  return h(
    "label",
    { class: "check" },
    h("input", { type: "checkbox", checked: unlocked.includes(id), onchange: toggle }),
    t("unlocked"),
  );
}

/** @param {string} id @param {boolean} owned */
function record(id, owned) {
  const stats = lookup("unit", { type: "unit", unit: id, set: currentSet() }).reply?.unit;
  if (stats?.id !== id) return null;
  return h(
    "div",
    { class: "record" },
    stats.games > 0 &&
      h("p", { class: "dim" }, t("unitRecord", { place: placeText(stats.avg_place), games: stats.games })),
    stats.items.length > 0 && h("h3", { class: "eyebrow" }, t("commonItems")),
    h(
      "ul",
      null,
      stats.items.slice(0, POPULAR_ITEMS).map((item) =>
        h(
          "li",
          null,
          h(
            "button",
            {
              class: "row",
              disabled: !owned,
              onclick: () => addItem(item.id),
              title: item.share ? t("heldBy", { share: percent(item.share) }) : null,
            },
            itemBadge(item.id),
            h("span", { class: "name" }, nameOf(item.id)),
            h("span", { class: "dim" }, item.share ? percent(item.share) : null),
          ),
        ),
      ),
    ),
  );
}
