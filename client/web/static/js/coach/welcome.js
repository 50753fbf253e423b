// What an empty board shows: how to begin, and comps to begin from.

import { currentSet } from "../core/catalog.js";
import { h } from "../core/dom.js";
import { lookup } from "../core/lookup.js";
import { isBlank } from "../core/snapshot.js";
import { state } from "../core/store.js";
import { footing, origin, place } from "../parts/evidence.js";
import { t } from "../strings.js";
import { loadComp, roster, tierBadge } from "./comp.js";

const STARTERS = 4;

export function welcome() {
  if (!isBlank(state.board)) return null; // its report is on the way
  const found = lookup("starters", { type: "comps", set: currentSet() }).reply?.comps;
  const list = found?.set === currentSet() ? found : null;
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
      footing(list.basis),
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
    origin(comp),
    roster(comp.units, comp),
  );
}
