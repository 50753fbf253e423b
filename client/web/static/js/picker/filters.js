// Which shelf shows, and which units on it.

import { catalog } from "../core/catalog.js";
import { changeSeat, seatBoard } from "../core/doc.js";
import { h } from "../core/dom.js";
import { state, update } from "../core/store.js";
import { numberBox, select } from "../parts/controls.js";
import { t } from "../strings.js";

export function filters() {
  const { units, traits } = catalog();
  const costs = [...new Set(units.filter((unit) => !unit.summon).map((unit) => unit.cost))];
  /** @param {Partial<State>} changes */
  const narrow = (changes) => update({ shelf: "units", query: "", choice: -1, ...changes });
  const named = traits.map(({ id, name }) => [id, name]);
  return [
    h(
      "div",
      { class: "segments" },
      h(
        "button",
        { "aria-pressed": state.shelf === "units", onclick: () => narrow({ cost: null, trait: null }) },
        t("units"),
      ),
      h(
        "button",
        { "aria-pressed": state.shelf === "items", onclick: () => narrow({ shelf: "items" }) },
        t("allItems"),
      ),
    ),
    h(
      "div",
      { class: "costs" },
      costs.map((cost) =>
        h(
          "button",
          {
            class: `cost-${cost}`,
            "aria-label": t("cost", { n: cost }),
            "aria-pressed": state.cost === cost,
            onclick: () => narrow({ cost: state.cost === cost ? null : cost }),
          },
          cost,
        ),
      ),
    ),
    select(t("trait"), state.trait, [["", t("anyTrait")], ...named], (trait) => narrow({ trait: trait || null })),
    state.trait && bonus(state.trait),
  ];
}

/** @param {string} trait */
function bonus(trait) {
  const { [trait]: amount, ...others } = seatBoard().bonus_traits ?? {};
  return numberBox(
    t("bonus"),
    amount,
    [0, 9],
    (value, gesture) =>
      changeSeat({ ...seatBoard(), bonus_traits: value ? { ...others, [trait]: value } : others }, gesture),
    { placeholder: "0" },
  );
}
