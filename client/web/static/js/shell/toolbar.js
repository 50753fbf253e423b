// The bar on top: set, board, history, in and out, language.

import { catalog, currentSet } from "../core/catalog.js";
import { change, checkStatus, follow, isBlank, openDoc, read, redo, switchSet, undo } from "../core/doc.js";
import { h } from "../core/dom.js";
import { recall, remember } from "../core/storage.js";
import { state, toast, update } from "../core/store.js";
import { copy, iconButton, select } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { t } from "../strings.js";
import { openDialog } from "./dialogs.js";

const NEW_BOARD = "\n"; // no doc has this name

export function toolbar() {
  const blank = isBlank(state.board);
  /** @param {string} name @param {string} label @param {Handler} onclick @param {boolean} [disabled] */
  const labelled = (name, label, onclick, disabled) =>
    h(
      "button",
      { class: "tool", "aria-label": label, title: label, onclick, disabled },
      icon(name),
      h("span", null, label),
    );
  return h(
    "header",
    { class: "toolbar" },
    h("h1", null, h("img", { src: "icon.svg", alt: "" }), h("span", null, "hexcoach")),
    select(
      t("set"),
      currentSet(),
      catalog().sets.map((n) => [n, t("setN", { n })]),
      (set) => switchSet(Number(set)),
    ),
    select(
      t("doc"),
      state.doc,
      [...docs().map((doc, _, all) => [doc, docLabel(doc, all)]), [NEW_BOARD, t("newBoard")]],
      switchDoc,
      { onpointerenter: checkStatus, onfocus: checkStatus },
    ),
    h(
      "div",
      { class: "tools" },
      iconButton("undo", t("undo"), undo, { disabled: !state.past.length }),
      iconButton("redo", t("redo"), redo, { disabled: !state.future.length }),
      iconButton("trash", t("clear"), clear),
      labelled("paste", t("paste"), () => openDialog("paste")),
      labelled("copy", t("copyCode"), () => copyBoard("planner_code", "codeCopied"), blank),
      labelled("text", t("copyText"), () => copyBoard("text", "textCopied"), blank),
      h(
        "button",
        { class: "tool", lang: state.lang === "en" ? "zh-Hans" : "en", onclick: switchLanguage },
        t("otherLanguage"),
      ),
      iconButton("help", t("help"), () => openDialog("help")),
    ),
  );
}

// A board that was named here is listed until it is cleared.
function docs() {
  /** @type {string[]} */
  const named = recall("docs") ?? [];
  const saved = named.filter((doc) => recall(`doc/${doc}`)?.board.units.length);
  return [...new Set(["board", ...[state.doc, ...saved, ...(state.status?.docs ?? [])].sort()])];
}

// A file goes by its name, or by its whole path where two share one.
/** @param {string} doc @param {string[]} all */
function docLabel(doc, all) {
  /** @param {string} path */
  const short = (path) => path.split(/[\\/]/).at(-1);
  if (doc === "board") return t("myBoard");
  return all.filter((each) => short(each) === short(doc)).length > 1 ? doc : short(doc);
}

/** @param {string} doc */
function switchDoc(doc) {
  if (doc === NEW_BOARD) {
    doc = prompt(t("nameBoard"))?.trim().slice(0, 60);
    if (!doc) return update({});
    remember("docs", [...new Set([...(recall("docs") ?? []), doc])]);
  }
  openDoc(doc);
}

function clear() {
  change({ set: currentSet(), units: [] });
  update({ selected: null });
}

/** @param {"planner_code" | "text"} form @param {Label} done */
async function copyBoard(form, done) {
  try {
    const written = (await read(state.text ?? state.board, currentSet()))[form];
    if (written) copy(written, t(done));
    else toast(t("noCode"));
  } catch (error) {
    toast(error.message);
  }
}

function switchLanguage() {
  update({ lang: state.lang === "en" ? "zh" : "en" });
  remember("lang", state.lang);
  follow();
}
