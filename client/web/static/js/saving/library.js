// The boards that the daemon keeps: the picker on top, and the dialog that lists them with the open one's versions.

import { restore } from "../core/doc.js";
import { h } from "../core/dom.js";
import { asText } from "../core/snapshot.js";
import { state, toast, update } from "../core/store.js";
import { one, stream } from "../core/wire.js";
import { iconButton, select } from "../parts/controls.js";
import { closeDialog, dialog, openDialog } from "../parts/dialog.js";
import { t } from "../strings.js";
import { linesNotIn } from "./lines.js";
import { boardLabel, DEFAULT_DOC } from "./names.js";
import { isStored, openDoc, publish, refreshBoards } from "./sync.js";

const NEW_BOARD = "\n"; // no doc has this name
const MAX_NAME = 60;
const VERSIONS_AT_ONCE = 20;
/** @type {Record<string, Label>} */
const SOURCES = { page: "byPage", editor: "byEditor", file: "byFile", mcp: "byMcp", restore: "byRestore" };

export function boardPicker() {
  const stored = state.boards.filter(({ deleted }) => !deleted).map(({ doc }) => doc);
  const docs = [...new Set([DEFAULT_DOC, ...[state.doc, ...stored].sort()])];
  return select(
    t("doc"),
    state.doc,
    [...docs.map((doc) => [doc, boardLabel(doc)]), [NEW_BOARD, t("newBoard")]],
    (doc) => (doc === NEW_BOARD ? newBoard() : openDoc(doc)),
    { onpointerenter: refreshBoards, onfocus: refreshBoards, disabled: state.link !== "live" },
  );
}

export function library() {
  const { boards, versions, hasOlderVersions } = state;
  const showOlder = () => listVersions(versions.length + VERSIONS_AT_ONCE);
  return dialog(
    "library",
    state.libraryProblem && h("p", { class: "notice", role: "alert" }, state.libraryProblem),
    boards.length ? h("ul", { class: "rows boards" }, boards.map(boardRow)) : h("p", { class: "dim" }, t("noBoards")),
    versions.length > 0 && h("h3", null, t("versionsOf", { name: boardLabel(state.doc) })),
    h("ul", { class: "rows versions" }, versions.map(versionRow)),
    hasOlderVersions && h("button", { onclick: showOlder }, t("olderVersions")),
  );
}

async function newBoard() {
  const doc = askName(t("nameBoard"), "");
  if (!doc) return update({});
  await openDoc(doc);
  if (!isStored()) publish();
}

/** @param {string} question @param {string} suggestion */
const askName = (question, suggestion) => prompt(question, suggestion)?.trim().slice(0, MAX_NAME);

export function openLibrary() {
  update({ versions: [], hasOlderVersions: false, libraryProblem: null });
  openDialog("library");
  refresh();
}

const refresh = () => Promise.all([refreshBoards(), listVersions(VERSIONS_AT_ONCE)]);

/** @param {number} count */
async function listVersions(count) {
  const { doc } = state;
  const all = await one({ type: "versions", doc }).then(
    ({ versions }) => versions,
    () => /** @type {Wire.Version[]} */ ([]),
  );
  const newest = all.find(({ aside }) => !aside);
  /** @param {Wire.Version} [version] */
  const textOf = (version) => (version ? asText(version.board, version.set) : "");
  const versions = await Promise.all(
    all.slice(0, count).map(async (version, index) => {
      const replaced = all.slice(index + 1).find(({ aside }) => !aside);
      const [text, before] = await Promise.all([textOf(version), textOf(replaced)]);
      return {
        ...version,
        isCurrent: version === newest,
        added: linesNotIn(text, before),
        removed: linesNotIn(before, text),
      };
    }),
  );
  if (doc === state.doc) update({ versions, hasOlderVersions: all.length > count });
}

/** @param {Wire.BoardInfo} board */
function boardRow({ doc, time, has_file, unsaved, deleted }) {
  const name = boardLabel(doc);
  const open = () => openDoc(doc).then(refresh);
  const rename = () => {
    const to = askName(t("newName"), name);
    if (to && to !== name) request({ type: "rename", doc, to });
  };
  return h(
    "li",
    { key: doc },
    h(
      "div",
      { class: "what" },
      h(
        "button",
        { class: "name", title: doc, "aria-current": doc === state.doc, disabled: deleted, onclick: open },
        name,
      ),
      h("span", { class: "dim" }, when(time)),
      (deleted || unsaved) && h("span", { class: "tag" }, t(deleted ? "deleted" : "unsaved")),
    ),
    deleted
      ? h("button", { onclick: () => request({ type: "restore", doc }) }, t("bringBack"))
      : [
          !has_file && iconButton("pencil", t("rename", { name }), rename),
          iconButton("trash", t("delete", { name }), () => request({ type: "delete", doc })),
        ],
  );
}

/** @param {WithoutId<Wire.Rename | Wire.Restore | Wire.Delete>} change */
async function request(change) {
  try {
    await stream({ ...change, lang: state.lang });
    update({ libraryProblem: null });
  } catch (error) {
    update({ libraryProblem: error.message });
  }
  refresh();
}

/** @param {ListedVersion} listed */
function versionRow({ version, time, board, set, by, aside, isCurrent, added, removed }) {
  const goBack = () => {
    closeDialog("library");
    restore(board, set).catch((error) => toast(error.message));
  };
  return h(
    "li",
    { key: version },
    h(
      "div",
      { class: "what" },
      h("span", { class: "dim" }, when(time), " ", Object.hasOwn(SOURCES, by) ? t(SOURCES[by]) : by),
      aside && h("span", { class: "tag" }, t("aside")),
      h(
        "p",
        { class: "changes" },
        added.map((line) => h("ins", null, line)),
        removed.map((line) => h("del", null, line)),
      ),
    ),
    isCurrent ? h("span", { class: "dim" }, t("currentVersion")) : h("button", { onclick: goBack }, t("restore")),
  );
}

/** @param {number} seconds */
const when = (seconds) =>
  new Date(seconds * 1000).toLocaleString(state.lang, { dateStyle: "medium", timeStyle: "short" });
