// Pasting a board, and the list of keys.

import { withOpponents } from "../board/setup.js";
import { currentSet } from "../core/catalog.js";
import { change, replaceBoard } from "../core/doc.js";
import { h } from "../core/dom.js";
import { read } from "../core/snapshot.js";
import { state, toast, update } from "../core/store.js";
import { one } from "../core/wire.js";
import { iconButton } from "../parts/controls.js";
import { closeDialog, dialog, openDialog } from "../parts/dialog.js";
import { t } from "../strings.js";

const MAX_PASTE = 200_000;
/** @type {[string, Label][]} */
const KEYS = [
  ["/", "keySearch"],
  ["↑ ↓ ← →", "keyWalk"],
  ["Shift ↑ ↓ ← →", "keyCarry"],
  ["Enter", "keyPick"],
  ["1 2 3 4", "keyStars"],
  ["Delete", "keyRemove"],
  ["Ctrl Z", "undo"],
  ["Ctrl Y", "redo"],
  ["Ctrl S", "saveToFile"],
  ["Ctrl V", "keyPaste"],
  ["Esc", "keyEscape"],
];

export function dialogs() {
  const blank = !state.pasted.trim();
  return [
    dialog(
      "paste",
      h("p", { class: "dim" }, t("pasteHelp")),
      h("textarea", {
        rows: 8,
        autofocus: true,
        spellcheck: "false",
        "aria-label": t("pasteLabel"),
        placeholder: t("pasteExample"),
        value: state.pasted,
        oninput: ({ target }) => update({ pasted: target.value, pasteProblem: "" }),
      }),
      state.pasteProblem && h("p", { class: "notice", role: "alert" }, state.pasteProblem),
      h(
        "div",
        { class: "actions" },
        h("button", { class: "fix", disabled: blank, onclick: () => loadPasted(state.pasted) }, t("loadPasted")),
        h("button", { disabled: blank, onclick: () => loadPasted(state.pasted, asOpponent) }, t("addOpponent")),
      ),
    ),
    dialog(
      "help",
      h("p", { class: "dim" }, t("playHelp")),
      h("p", { class: "dim" }, t("mouseHelp")),
      h(
        "dl",
        { class: "keys" },
        KEYS.map(([keys, does]) => [
          h(
            "dt",
            null,
            keys.split(" ").map((key) => h("kbd", null, key)),
          ),
          h("dd", null, t(does)),
        ]),
      ),
      h("p", { class: "basis" }, t("planningOnly")),
    ),
  ];
}

/** What the last import left out or assumed. It stays until it is closed, as the board no longer shows those parts. */
export function importNotes() {
  const { importNotes: notes } = state;
  return (
    notes.length > 0 &&
    h(
      "section",
      { class: "banner import-notes", role: "alert" },
      h(
        "div",
        null,
        h("b", null, t("importedInPart")),
        h(
          "ul",
          null,
          notes.map(({ message }) => h("li", null, message)),
        ),
      ),
      iconButton("close", t("close"), () => update({ importNotes: [] })),
    )
  );
}

/**
 * Read a code, a text board or JSON. What cannot be read stays in the dialog, beside the reason.
 * @param {string} text @param {(board: Board) => unknown} [use]
 */
export async function loadPasted(text, use = replaceBoard) {
  try {
    if (text.length > MAX_PASTE) throw { message: t("tooLong", { n: MAX_PASTE }) };
    const { board, findings } = await read(text, await setOf(text));
    await use(board);
    closeDialog("paste");
    update({ pasted: "", pasteProblem: "", selected: null, tab: "advice", importNotes: findings });
    if (!findings.length) toast(t("pasted"));
  } catch (error) {
    update({ pasted: text, pasteProblem: error.message });
    openDialog("paste");
  }
}

// The open set, unless another knows more of the units.
/** @param {string} board */
async function setOf(board) {
  const tries = await Promise.allSettled(
    [currentSet(), null].map((set) => one({ type: "analyze", board, set, lang: state.lang, text: false })),
  );
  const [here, anywhere] = tries.map((each) => (each.status === "fulfilled" ? each.value.report : undefined));
  if (tries[0].status === "rejected" && !anywhere) throw tries[0].reason;
  return (anywhere?.units.length > (here?.units.length ?? -1) ? anywhere : here).set;
}

/** @param {Board} board */
function asOpponent({ set, ...opponent }) {
  if (set && set !== currentSet()) throw { message: t("otherSet", { n: set }) };
  const opponents = withOpponents([opponent]);
  change({ ...state.board, opponents });
  update({ seat: opponents.length - 1 });
}
