// Stage, level, gold and the like. An empty box means unknown.

import { change } from "../core/doc.js";
import { h } from "../core/dom.js";
import { keysOf } from "../core/keys.js";
import { state } from "../core/store.js";
import { numberBox, textBox } from "../parts/controls.js";
import { t } from "../strings.js";

const RANGES = { level: [1, 11], xp: [0, 99], gold: [0, 999], hp: [0, 999], streak: [-99, 99] };

export function facts() {
  /** @type {(name: keyof Board) => (value: unknown) => void} */
  const set = (name) => (value) => change({ ...state.board, [name]: value });
  return h(
    "div",
    { class: "facts", role: "group", "aria-label": t("factsLabel") },
    textBox(t("stage"), state.board.stage, { placeholder: "–", title: t("stageHelp") }, readStage, set("stage")),
    keysOf(RANGES).map((name) => numberBox(t(name), state.board[name], RANGES[name], set(name))),
  );
}

// "4-2", "42", "4 2" and the full-width forms.
/** @param {string} typed */
function readStage(typed) {
  const [, stage, round] = typed.normalize("NFKC").match(/^\s*([1-9])\D*([1-7])\s*$/) ?? [];
  return stage && `${stage}-${round}`;
}
