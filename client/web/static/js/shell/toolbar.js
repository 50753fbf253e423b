// The bar on top: the modes, the open one's tools, and the language.

import { openMode } from "../core/address.js";
import { catalog, currentSet } from "../core/catalog.js";
import { change, redo, switchSet, undo } from "../core/doc.js";
import { classes, h } from "../core/dom.js";
import { isBlank, read } from "../core/snapshot.js";
import { remember } from "../core/storage.js";
import { state, toast, update } from "../core/store.js";
import { copy, iconButton, select } from "../parts/controls.js";
import { openDialog } from "../parts/dialog.js";
import { icon } from "../parts/icons.js";
import { boardPicker, openLibrary } from "../saving/library.js";
import { fileTools } from "../saving/picks.js";
import { follow } from "../saving/sync.js";
import { t } from "../strings.js";
import { dataButton } from "./data.js";

/** @param {Label[]} modes @param {unknown} tools those of the open mode */
export function toolbar(modes, tools) {
  /** @param {Label} mode */
  const link = (mode) => h("button", { "aria-current": state.mode === mode, onclick: () => openMode(mode) }, t(mode));
  return h(
    "header",
    { class: "toolbar" },
    h("h1", null, h("img", { src: "icon.svg", alt: "" }), h("span", null, "hexcoach")),
    h("nav", { "aria-label": t("modes") }, modes.map(link)),
    h("div", { key: state.mode, class: "tools" }, tools),
    dataButton(),
    h(
      "button",
      { class: "tool", lang: state.lang === "en" ? "zh-Hans" : "en", onclick: switchLanguage },
      t("otherLanguage"),
    ),
    iconButton("help", t("help"), () => openDialog("help")),
  );
}

export const setPicker = () =>
  select(
    t("set"),
    currentSet(),
    catalog().sets.map((n) => [n, t("setN", { n })]),
    (set) => switchSet(Number(set)).catch((error) => toast(error.message)),
  );

export function boardTools() {
  const blank = isBlank(state.board);
  /** @param {string} name @param {string} label @param {Handler} onclick @param {boolean} [disabled] */
  const labelled = (name, label, onclick, disabled) =>
    h(
      "button",
      { class: classes("tool", name === "paste" && "main-way"), "aria-label": label, title: label, onclick, disabled },
      icon(name),
      h("span", null, label),
    );
  return [
    setPicker(),
    boardPicker(),
    fileTools(),
    iconButton("history", t("library"), openLibrary),
    iconButton("undo", t("undo"), undo, { disabled: !state.past.length }),
    iconButton("redo", t("redo"), redo, { disabled: !state.future.length }),
    iconButton("trash", t("clear"), clear),
    labelled("paste", t("paste"), () => openDialog("paste")),
    labelled("copy", t("copyCode"), () => copyBoard("planner_code", "codeCopied"), blank),
    labelled("text", t("copyText"), () => copyBoard("text", "textCopied"), blank),
  ];
}

function clear() {
  change({ set: currentSet(), units: [] });
  update({ selected: null });
}

/** @param {"planner_code" | "text"} form @param {Label} done */
async function copyBoard(form, done) {
  try {
    const edited = await read(state.text ?? state.board, currentSet());
    if (edited[form]) copy(edited[form], t(done));
    else toast(edited.why_no_code);
  } catch (error) {
    toast(error.message);
  }
}

function switchLanguage() {
  update({ lang: state.lang === "en" ? "zh" : "en" });
  remember("lang", state.lang);
  follow();
}
