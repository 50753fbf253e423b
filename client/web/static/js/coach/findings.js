// The points that matter most, with their fixes; each message words its own evidence. The rest fold away.

import { applyEdits } from "../core/doc.js";
import { h } from "../core/dom.js";
import { lookup } from "../core/lookup.js";
import { state, update } from "../core/store.js";
import { iconButton, lighting } from "../parts/controls.js";
import { t } from "../strings.js";

const TOP = 3;

/** @param {Wire.Finding[]} all */
export function findings(all) {
  const rest = all.slice(TOP);
  return h(
    "section",
    { class: "findings" },
    h("h2", { class: "eyebrow" }, t("mattersMost")),
    all.length ? h("ol", { class: "top" }, all.slice(0, TOP).map(finding)) : h("p", { class: "dim" }, t("noFindings")),
    rest.length > 0 &&
      h("details", null, h("summary", null, t("moreFindings", { n: rest.length })), h("ol", null, rest.map(finding))),
  );
}

/** @param {Wire.Finding} finding */
function finding({ code, severity, message, units, fixes }) {
  const explained = state.explaining === message;
  /** @param {Wire.Fix} fix */
  const fix = ({ title, edits }) => h("button", { class: "fix", onclick: () => applyEdits(edits) }, title);
  return h(
    "li",
    { class: `finding ${severity}`, "data-code": code, ...lighting(units) },
    h("p", null, h("span", { class: "spoken" }, `${t(severity)}: `), message),
    iconButton("help", t("why"), () => update({ explaining: explained ? null : message }), {
      "aria-expanded": explained,
    }),
    explained && h("p", { class: "why" }, why(code)),
    h("div", { class: "actions" }, fixes.map(fix)),
  );
}

/** @param {string} code */
function why(code) {
  const { reply, error } = lookup("explain", { type: "explain", code });
  return error?.message ?? reply?.explanations.find((each) => each.code === code)?.why;
}
