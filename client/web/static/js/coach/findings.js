// What the coach observes, with any fixes; each message words its own evidence. All but the first few fold away.

import { h } from "../core/dom.js";
import { lookup } from "../core/lookup.js";
import { state, update } from "../core/store.js";
import { iconButton, lighting } from "../parts/controls.js";
import { gain } from "../parts/evidence.js";
import { withCode } from "../parts/markdown.js";
import { t } from "../strings.js";
import { plays } from "./playing.js";

const TOP = 3;

/** @param {Wire.Finding[]} all */
export function findings(all) {
  const open = all.filter(({ severity }, index) => index < TOP || severity === "warning");
  const rest = all.filter((each) => !open.includes(each));
  return (
    all.length > 0 &&
    h(
      "section",
      { class: "findings points" },
      h("h2", { class: "eyebrow" }, t("worthKnowing")),
      h("ol", null, open.map(finding)),
      rest.length > 0 &&
        h("details", null, h("summary", null, t("moreFindings", { n: rest.length })), h("ol", null, rest.map(finding))),
    )
  );
}

/** @param {Wire.Finding} finding */
export function finding({ code, severity, message, units, fixes, gain: places }) {
  const explained = state.explaining === message;
  /** @param {Wire.Fix} fix */
  const fix = ({ title, edits }) =>
    h("button", { class: "fix", title, onclick: plays(edits) }, title === message ? t("playStep") : title);
  return h(
    "li",
    { class: `finding ${severity}`, "data-code": code, ...lighting(units) },
    h("p", null, h("span", { class: "spoken" }, `${t(severity)}: `), withCode(message), " ", gain(places)),
    h("div", { class: "actions" }, fixes.map(fix)),
    iconButton("help", t("why"), () => update({ explaining: explained ? null : message }), {
      "aria-expanded": explained,
    }),
    explained && h("p", { class: "why" }, withCode(why(code) ?? "")),
  );
}

/** @param {string} code */
function why(code) {
  const { reply, error } = lookup("explain", { type: "explain", code });
  return error?.message ?? reply?.explanations.find((each) => each.code === code)?.why;
}
