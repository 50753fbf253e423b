// What an empty board shows: how to begin, and comps to begin from.

import { h } from "../core/dom.js";
import { isBlank } from "../core/snapshot.js";
import { state } from "../core/store.js";
import { basis, place } from "../parts/evidence.js";
import { t } from "../strings.js";
import { loadComp, roster } from "./comp.js";
import { tierBadge, tierList } from "./tiers.js";

const STARTERS = 4;

export function welcome() {
  if (!isBlank(state.board)) return null; // its report is on the way
  const { list } = tierList();
  return h(
    "div",
    { class: "welcome" },
    h("h2", null, t("welcome")),
    h(
      "ol",
      null,
      [t("welcomeAdd"), t("welcomePaste"), t("welcomeFacts")].map((step) => h("li", null, step)),
    ),
    list?.comps.length > 0 && [
      h("h3", { class: "eyebrow" }, t("startFrom")),
      list.comps.slice(0, STARTERS).map(starter),
      basis(list.basis),
    ],
  );
}

/** @param {Wire.TierComp} comp */
function starter(comp) {
  return h(
    "button",
    { class: "card", onclick: () => loadComp(comp) },
    h(
      "header",
      null,
      tierBadge(comp),
      h("b", null, comp.name),
      comp.avg_place !== null && h("span", { class: "dim" }, `${t("avgPlace")} ${place(comp.avg_place)}`),
    ),
    roster(comp.units, comp),
  );
}
