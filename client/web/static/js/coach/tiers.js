// The tier list.

import { currentSet } from "../core/catalog.js";
import { applyEdits } from "../core/doc.js";
import { h } from "../core/dom.js";
import { lookup } from "../core/lookup.js";
import { isBlank } from "../core/snapshot.js";
import { state, update } from "../core/store.js";
import { select } from "../parts/controls.js";
import { basis, origin, place, rates } from "../parts/evidence.js";
import { t } from "../strings.js";
import { builds, copyCode, loadComp, roster } from "./comp.js";

export function tiers() {
  const { list, error } = tierList();
  if (!list) return error && h("p", { class: "notice" }, error.message);
  /** @param {"patch" | "region"} name @param {string[]} values @param {Label} all */
  const filter = (name, values, all) =>
    values.length > 1 &&
    select(
      t(name),
      list[name],
      [[name === "patch" ? "all" : "", t(all)], ...values.map((each) => [each, each])],
      (value) => update({ tierFilter: { ...state.tierFilter, [name]: value || null } }),
    );
  return [
    h(
      "div",
      { class: "actions" },
      filter("patch", list.patches, "allPatches"),
      filter("region", list.regions, "allRegions"),
    ),
    list.basis.kind === "pack" ? basis(list.basis) : h("p", { class: "basis" }, t("tierOrder")),
    h("div", { class: "tier-list" }, list.comps.map(card)),
    list.basis.kind !== "pack" && basis(list.basis),
  ];
}

export function tierList() {
  const set = currentSet();
  if (set === null) return {};
  const { reply, error } = lookup("comps", { type: "comps", set, ...state.tierFilter });
  return { list: reply?.comps.set === set ? reply.comps : null, error };
}

/** @param {Wire.TierComp} comp */
export const tierBadge = ({ tier, games }) => games > 0 && h("span", { class: "tier", "data-tier": tier }, tier);

/** @param {Wire.TierComp} comp */
function card(comp) {
  const aim = () => applyEdits([{ op: "target", text: comp.name }]).then(() => update({ tab: "plans" }));
  return h(
    "article",
    { key: comp.name, class: "card" },
    h(
      "details",
      null,
      h(
        "summary",
        null,
        tierBadge(comp),
        h("h2", null, comp.name),
        comp.avg_place !== null &&
          h("span", { class: "dim" }, `${t("avgPlace")} `, h("b", null, place(comp.avg_place))),
      ),
      h(
        "div",
        { class: "more" },
        rates(comp),
        builds(comp),
        h(
          "div",
          { class: "actions" },
          !isBlank(state.board) && h("button", { onclick: aim }, t("aim")),
          copyCode(comp),
        ),
      ),
    ),
    origin(comp),
    h(
      "div",
      { class: "loadable" },
      roster(comp.units, comp),
      h("button", { class: "fix", onclick: () => loadComp(comp) }, t("loadComp")),
    ),
  );
}
