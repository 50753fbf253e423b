// Starts the page, and draws it.

import { keepReading, openMode, resumeReading, writeAddress } from "./core/address.js";
import { catalog } from "./core/catalog.js";
import { switchSet } from "./core/doc.js";
import { h, patch, withKey } from "./core/dom.js";
import { keysOf } from "./core/keys.js";
import { recall, remember } from "./core/storage.js";
import { onUpdate, state, toast, update } from "./core/store.js";
import { useTable } from "./core/table.js";
import { connect, offerToken } from "./core/wire.js";
import { withCode } from "./parts/markdown.js";
import { library } from "./saving/library.js";
import { DEFAULT_DOC } from "./saving/names.js";
import { pick } from "./saving/picks.js";
import { follow, openDoc, refreshBoards, whenOpen } from "./saving/sync.js";
import { dataDialog, watchStatus } from "./shell/data.js";
import { dialogs, importNotes } from "./shell/dialogs.js";
import { dropStrayClick } from "./shell/double-clicks.js";
import { MODES } from "./shell/modes.js";
import { toolbar } from "./shell/toolbar.js";
import { t } from "./strings.js";
import { reviewFiles } from "./study/review.js";

useTable(() => (MODES[state.mode].table ?? MODES.board.table)());
onUpdate(draw);
readAddress();
addEventListener("popstate", readAddress);
addEventListener("keydown", press);
addEventListener("click", dropStrayClick, true);
addEventListener("dblclick", dropStrayClick, true);
addEventListener("paste", (event) => MODES[state.mode].paste?.(event));
connect(follow);
watchStatus();
addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
addEventListener("drop", dropFiles);
addEventListener("focus", refreshBoards);

function draw() {
  const mode = MODES[state.mode];
  catalog();
  const lang = state.lang === "zh" ? "zh-Hans" : "en";
  if (document.documentElement.lang !== lang) document.documentElement.lang = lang; // setting it restyles every element
  const page = h(
    "div",
    null,
    toolbar(keysOf(MODES), mode.tools?.()),
    (state.link === "lost" || state.link === "denied") &&
      h("p", { class: "banner", role: "alert" }, withCode(t(state.link))),
    state.warning && h("p", { class: "banner", role: "alert" }, state.warning),
    pick(),
    importNotes(),
    // Without a first answer there are no names to draw a board with.
    state.epoch > 0 && withKey(mode.view(), state.mode),
    h("div", { class: "toasts", role: "status" }, state.toast && h("p", null, withCode(state.toast))),
    dialogs(),
    library(),
    dataDialog(),
  );
  patch(document.getElementById("app"), page.children);
  keepReading();
}

/** @param {KeyboardEvent} event */
function press(event) {
  if (event.isComposing || document.querySelector("dialog[open]")) return;
  if (event.key === "Escape") update({ selected: null });
  MODES[state.mode].press?.(event);
}

// Anywhere on the page, as the browser would otherwise leave it for the file.
/** @param {DragEvent} event */
function dropFiles(event) {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  openMode("review");
  reviewFiles([...event.dataTransfer.files]);
}

// The token comes in the fragment, which no request carries; opening the doc takes it out of the address bar.
async function readAddress() {
  const given = new URLSearchParams(location.hash.slice(1));
  const kept = history.state;
  if (given.has("token")) offerToken(given.get("token"));
  if (given.has("lang")) remember("lang", given.get("lang"));
  update({ lang: (recall("lang") ?? navigator.language).startsWith("zh") ? "zh" : "en" });
  update({ mode: keysOf(MODES).find((name) => name === given.get("mode")) ?? "board", selected: null, lit: [] });
  const doc = given.get("doc") || DEFAULT_DOC;
  const staysOpen = whenOpen() && doc === state.doc && !given.has("token"); // opening it again would end its undo
  if (staysOpen) writeAddress();
  else await openDoc(doc);
  resumeReading(kept);
  const isOldLink = given.has("token") && given.get("token") !== recall("token");
  const set = Number(given.get("set"));
  if (set && !isOldLink) switchSet(set).catch((error) => toast(error.message));
}
