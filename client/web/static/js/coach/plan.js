// The plan for this turn: its steps in order, each one click from played.

import { h } from "../core/dom.js";
import { place } from "../parts/evidence.js";
import { t } from "../strings.js";
import { finding } from "./findings.js";
import { plays } from "./playing.js";

/** @param {Wire.Report} report */
export function plan({ plan, findings }) {
  const steps = findings.filter(({ topic }) => topic === "step");
  return h(
    "section",
    { class: "findings plan" },
    h(
      "header",
      null,
      h("h2", { class: "eyebrow" }, t("thisTurn")),
      plan.place !== null &&
        h("span", { class: "dim", title: t("simulated") }, t("expectedPlace"), " ≈ ", h("b", null, place(plan.place))),
      plan.steps.length > 0 &&
        steps.length > 1 &&
        h("button", { class: "fix", onclick: plays(plan.steps) }, t("playAll")),
    ),
    steps.length ? h("ol", { class: "top" }, steps.map(finding)) : h("p", { class: "dim" }, t("noSteps")),
    plan.place === null && h("p", { class: "basis" }, t("needFacts")),
  );
}

/**
 * Rolling, levelling and saving, side by side.
 * @param {Wire.Choice[]} choices the best first
 */
export function spendings(choices) {
  /** @param {Wire.Choice} choice @param {number} index */
  const row = (choice, index) =>
    h(
      "li",
      null,
      h(
        "span",
        null,
        t(`choice_${choice.action}`, choice),
        index === 0 && h("span", { class: "tag" }, ` · ${t("best")}`),
      ),
      h("b", null, `≈ ${place(choice.place)}`),
    );
  return (
    choices.length > 0 && [h("ul", { class: "choices" }, choices.map(row)), h("p", { class: "basis" }, t("simulated"))]
  );
}
