// Two boards side by side, for the player to pick one: after a conflict, or when the board differs from its file.

import { currentSet } from "../core/catalog.js";
import { restore } from "../core/doc.js";
import { classes, h } from "../core/dom.js";
import { lookup } from "../core/lookup.js";
import { state, toast, update } from "../core/store.js";
import { t } from "../strings.js";
import { linesNotIn, linesOf } from "./lines.js";
import { boardLabel } from "./names.js";
import { keepMine, saveToFile, takeTheirs } from "./sync.js";

export function pick() {
  const { conflict, unsaved, comparing } = state;
  if (conflict)
    return sideBySide(
      t("conflict"),
      { title: t("inThisTab"), text: conflict.mine, label: t("keepMine"), choose: () => keepMine(conflict.version) },
      { title: t("elsewhere"), text: conflict.theirs, label: t("takeTheirs"), choose: takeTheirs },
    );
  if (!unsaved || !(unsaved.clash || comparing)) return null;
  const name = boardLabel(state.doc);
  const { board, file } = unsaved;
  const text =
    typeof board === "string" ? board : lookup("text", { type: "apply", board, set: currentSet() }).reply?.edited.text;
  const takeFile = () => restore(file, currentSet()).catch((error) => toast(error.message));
  return sideBySide(
    t(unsaved.clash ? "fileClash" : "fileDiffers", { name }),
    { title: t("onTheBoard"), text: text ?? "", label: t("saveToFile"), choose: saveToFile },
    { title: name, text: file, label: t("takeFile"), choose: takeFile },
  );
}

/** For the bar on top, while the board has edits that its file lacks. */
export function fileTools() {
  const { unsaved, comparing } = state;
  if (!unsaved || unsaved.clash || state.conflict) return null;
  const compare = () => update({ comparing: !comparing });
  return [
    h("button", { class: "tool unsaved", "aria-expanded": comparing, onclick: compare }, t("unsaved")),
    !comparing && h("button", { class: "tool fix", onclick: saveToFile }, t("saveToFile")),
  ];
}

/** @typedef {{ title: string, text: string, label: string, choose: () => unknown }} Side */

/** @param {string} question @param {Side} first @param {Side} second */
function sideBySide(question, first, second) {
  return h(
    "section",
    { class: "panel pick", role: "alert" },
    h("p", null, h("b", null, question), " ", h("span", { class: "dim" }, t("otherIsKept"))),
    side(first, second.text),
    side(second, first.text),
  );
}

/** @param {Side} side @param {string} otherText */
function side({ title, text, label, choose }, otherText) {
  const own = linesNotIn(text, otherText);
  const onclick = () => {
    update({ comparing: false });
    choose();
  };
  return h(
    "div",
    null,
    h("header", null, h("h2", null, title), h("button", { class: "fix", onclick }, label)),
    h(
      "ul",
      { class: "lines", tabindex: 0, "aria-label": title },
      linesOf(text).map((line) => h("li", { class: classes(own.includes(line) && "differs") }, line)),
    ),
  );
}
