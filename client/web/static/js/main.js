// Starts the page, and draws it.

import { facts } from "./board/facts.js";
import { field } from "./board/field.js";
import { inspector } from "./board/inspector.js";
import { traits } from "./board/traits.js";
import { trays } from "./board/trays.js";
import { coach } from "./coach/coach.js";
import { catalog } from "./core/catalog.js";
import { switchSet } from "./core/doc.js";
import { h, patch } from "./core/dom.js";
import { recall, remember } from "./core/storage.js";
import { onUpdate, state, toast, update } from "./core/store.js";
import { connect, offerToken } from "./core/wire.js";
import { picker } from "./picker/picker.js";
import { library } from "./saving/library.js";
import { DEFAULT_DOC } from "./saving/names.js";
import { pick } from "./saving/picks.js";
import { follow, openDoc, refreshLists } from "./saving/sync.js";
import { dialogs } from "./shell/dialogs.js";
import { listenForShortcuts } from "./shell/shortcuts.js";
import { toolbar } from "./shell/toolbar.js";
import { t } from "./strings.js";

onUpdate(draw);
readAddress();
addEventListener("hashchange", readAddress);
listenForShortcuts();
connect(follow);
addEventListener("focus", refreshLists);

function draw() {
  catalog();
  const lang = state.lang === "zh" ? "zh-Hans" : "en";
  if (document.documentElement.lang !== lang) document.documentElement.lang = lang; // setting it restyles every element
  const top = state.report?.findings[0]?.message;
  const page = h(
    "div",
    null,
    toolbar(),
    (state.link === "lost" || state.link === "denied") && h("p", { class: "banner", role: "alert" }, t(state.link)),
    state.warning && h("p", { class: "banner", role: "alert" }, state.warning),
    pick(),
    h(
      "main",
      null,
      h(
        "section",
        { class: "table", "aria-label": t("myBoard") },
        facts(),
        field(),
        trays(),
        h("p", { class: "first-point", role: "status" }, top),
      ),
      h("div", { class: "side" }, traits(), inspector()),
      picker(),
      coach(),
    ),
    h("div", { class: "toasts", role: "status" }, state.toast && h("p", null, state.toast)),
    dialogs(),
    library(),
  );
  patch(document.getElementById("app"), page.children);
}

// The token comes in the fragment, which no request carries; opening the doc takes it out of the address bar.
async function readAddress() {
  const given = new URLSearchParams(location.hash.slice(1));
  if (given.has("token")) offerToken(given.get("token"));
  if (given.has("lang")) remember("lang", given.get("lang"));
  update({ lang: (recall("lang") ?? navigator.language).startsWith("zh") ? "zh" : "en" });
  await openDoc(given.get("doc") || DEFAULT_DOC);
  const isOldLink = given.has("token") && given.get("token") !== recall("token");
  const set = Number(given.get("set"));
  if (set && !isOldLink) switchSet(set).catch((error) => toast(error.message));
}
