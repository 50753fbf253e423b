// The coach's column and its tabs.

import { h } from "../core/dom.js";
import { keysOf } from "../core/keys.js";
import { state, update } from "../core/store.js";
import { t } from "../strings.js";
import { advice } from "./advice.js";
import { ask } from "./ask.js";
import { odds } from "./odds.js";
import { plans } from "./plans.js";

const TABS = { advice, plans, odds, ask };

export function coach() {
  /** @param {State["tab"]} name */
  const tab = (name) =>
    h(
      "button",
      {
        id: `tab-${name}`,
        role: "tab",
        "aria-selected": state.tab === name,
        "aria-controls": "coaching",
        tabindex: state.tab === name ? 0 : -1,
        onclick: () => update({ tab: name }),
      },
      t(name),
    );
  return h(
    "section",
    { class: "panel coach", "aria-label": t("coach") },
    h("div", { role: "tablist", onkeydown: steer }, keysOf(TABS).map(tab)),
    h(
      "div",
      { key: state.tab, id: "coaching", role: "tabpanel", "aria-labelledby": `tab-${state.tab}`, tabindex: 0 },
      TABS[state.tab](),
    ),
  );
}

/** @param {KeyboardEvent} event */
function steer({ key }) {
  const step = { ArrowRight: 1, ArrowLeft: -1 }[key];
  if (!step) return;
  const names = keysOf(TABS);
  const tab = names.at((names.indexOf(state.tab) + step) % names.length);
  update({ tab });
  document.getElementById(`tab-${tab}`).focus();
}
