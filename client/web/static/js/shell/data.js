// What the daemon has read and is reading, what went wrong, and how to give it more.

import { currentSet } from "../core/catalog.js";
import { classes, h } from "../core/dom.js";
import { state, update } from "../core/store.js";
import { one } from "../core/wire.js";
import { dialog, openDialog } from "../parts/dialog.js";
import { basis } from "../parts/evidence.js";
import { icon } from "../parts/icons.js";
import { withCode } from "../parts/markdown.js";
import { t } from "../strings.js";

const [FIRST_WATCH_MS, WATCH_MS] = [200, 1000];

/** The bridge never starts a daemon for a status, so this leaves a stopped one stopped. */
export async function watchStatus() {
  if (!document.hidden) {
    const reply = await one({ type: "status", lang: state.lang }).catch(() => {});
    const { status } = reply || state;
    if (state.status && status.corpus.revision !== state.status.corpus.revision) update({ epoch: state.epoch + 1 });
    if (shownOf(status) !== shownOf(state.status)) update({ status });
  }
  setTimeout(watchStatus, state.status ? WATCH_MS : FIRST_WATCH_MS);
}

/** @param {Wire.DaemonStatus | null} status */
const shownOf = (status) => JSON.stringify([status?.corpus, status?.model, status?.problems]);

export function dataButton() {
  const { corpus, problems = [] } = state.status ?? {};
  const work = corpus && (corpus.working_on || (corpus.loading && t("loading")));
  const waiting = sum(corpus?.outweighed);
  const news =
    work || (problems.length && t("problems", { n: problems.length })) || (waiting && t("waiting", { n: waiting }));
  return h(
    "button",
    {
      class: classes("tool data", work && "working", !work && problems.length && "troubled"),
      title: t("data"),
      "aria-label": [t("data"), news].filter(Boolean).join(": "),
      onclick: () => openDialog("data"),
    },
    icon("data"),
    h("small", { role: "status" }, news || null),
  );
}

export function dataDialog() {
  if (!state.status) return dialog("data", h("p", { class: "dim" }, t("offline")));
  const { corpus, problems } = state.status;
  const leftOut = sum(corpus.left_out);
  return dialog(
    "data",
    corpus.working_on && h("p", { class: "working" }, corpus.working_on),
    problems.map((problem) => h("p", { class: "notice" }, withCode(problem))),
    h("p", null, t("corpusHolds", corpus), " ", h("code", null, corpus.folder)),
    leftOut > 0 && h("p", { class: "dim" }, withCode(t("leftOut", { n: leftOut }))),
    h(
      "ul",
      { class: "rows" },
      Object.entries(corpus.sets)
        .reverse()
        .map(([set, rests]) => setRow(set, rests, corpus.outweighed[set])),
    ),
    h("h3", null, t("addMatches")),
    h(
      "ul",
      { class: "ways" },
      [t("wayFolder"), t("wayCrawl"), t("wayGuides")].map((way) => h("li", null, withCode(way))),
    ),
  );
}

/** @param {string} set @param {Wire.Basis} rests @param {number} [waiting] */
const setRow = (set, rests, waiting) =>
  h(
    "li",
    null,
    h("b", { class: Number(set) === currentSet() ? "tag" : null }, t("setN", { n: set })),
    h(
      "div",
      null,
      basis(rests),
      rests.matches > 0 && h("p", { class: "basis" }, t("credit"), " ", h("q", { lang: "en" }, rests.source)),
      waiting > 0 && h("p", { class: "tag" }, t("outweighed", { n: waiting })),
    ),
  );

/** @param {Record<string, number>} [counts] */
const sum = (counts = {}) => Object.values(counts).reduce((total, each) => total + each, 0);
