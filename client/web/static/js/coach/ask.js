// Questions and the coaching text. Only these buttons ever call a language model.

import { currentSet } from "../core/catalog.js";
import { h } from "../core/dom.js";
import { isBlank } from "../core/snapshot.js";
import { state, update } from "../core/store.js";
import { stream } from "../core/wire.js";
import { markdown, withCode } from "../parts/markdown.js";
import { t } from "../strings.js";

const MAX_QUESTION = 2000;

/** @type {AbortController} */
let asking;

export function ask() {
  const { answer, question, report, status } = state;
  const model = status?.model.model;
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    if (state.question.trim()) put(state.question);
  };
  return [
    h(
      "form",
      { class: "ask", onsubmit: submit },
      h("input", {
        value: question,
        maxlength: MAX_QUESTION,
        placeholder: t("questionHint"),
        "aria-label": t("question"),
        autocomplete: "off",
        oninput: ({ target }) => update({ question: target.value }),
      }),
      h("button", { class: "fix", disabled: !question.trim() }, t("send")),
    ),
    h(
      "div",
      { class: "actions" },
      h(
        "button",
        { disabled: !report, onclick: () => run(t("coachBoard"), { type: "analyze", board: state.board, text: true }) },
        t("coachBoard"),
      ),
      examples().map((example) => h("button", { onclick: () => put(example) }, example)),
    ),
    answer && shownAnswer(answer),
    status && h("p", { class: "basis" }, model ? t("usesModel", { model }) : withCode(t("noModel"))),
    report?.references.length > 0 &&
      h(
        "details",
        null,
        h("summary", null, t("references")),
        h("ul", { class: "references" }, report.references.map(reference)),
      ),
  ];
}

function examples() {
  const carry = state.report?.units.find(({ role }) => role === "carry");
  return [t("askStrong"), ...(carry ? [t("askItems", { unit: state.report.names[carry.id] })] : [])];
}

/** @param {string} question */
function put(question) {
  update({ question: "" });
  run(question, { type: "ask", question, board: isBlank(state.board) ? null : state.board });
}

/** @param {string} title @param {WithoutId<Wire.Ask | Wire.Analyze>} request */
async function run(title, request) {
  asking?.abort();
  asking = new AbortController();
  /** @type {Answer} */
  const answer = { title, board: request.board, text: "", running: true, again: () => run(title, request) };
  /** @param {Partial<Answer>} changes */
  const revise = (changes) => {
    Object.assign(answer, changes);
    update({});
  };
  update({ answer });
  /** @param {Wire.Reply} reply */
  const hear = (reply) => {
    if (reply.type === "text") revise({ text: answer.text + reply.delta, progress: null });
    if (reply.type === "progress") revise({ progress: reply.message });
  };
  try {
    const done = await stream({ ...request, set: currentSet(), lang: state.lang }, hear, asking.signal);
    revise({
      running: false,
      stopped: done.cancelled,
      dropped: done.text?.dropped.length,
      notesSent: done.text?.notes_sent,
      problem: done.text?.error,
    });
  } catch (error) {
    revise({ running: false, problem: error.message });
  }
}

/** @param {Answer} answer */
function shownAnswer({ title, board, text, running, progress, dropped, notesSent, problem, stopped, again }) {
  return h(
    "article",
    { class: "card answer", "aria-live": "polite", "aria-busy": running },
    h(
      "header",
      null,
      h("h2", null, title),
      running && h("button", { onclick: () => asking.abort() }, t("stop")),
      (problem || stopped) && h("button", { class: "fix", onclick: again }, t("tryAgain")),
    ),
    problem && h("p", { class: "notice", role: "alert" }, withCode(text ? t("modelFailed", { problem }) : problem)),
    stopped && h("p", { class: "dim" }, t("stopped")),
    board && board !== state.board && h("p", { class: "dim" }, t("earlierBoard")),
    h("div", { class: "prose" }, markdown(text)),
    running && h("p", { class: "dim working" }, progress ?? t("thinking")),
    dropped > 0 && h("p", { class: "dim" }, t("dropped", { n: dropped })),
    notesSent?.length > 0 && h("p", { class: "dim" }, t("notesSent", { notes: notesSent.join(", ") })),
  );
}

/** @param {Wire.Hit} hit */
const reference = ({ title, text, source }) =>
  h("li", null, h("b", null, title), h("p", null, text), h("span", { class: "dim" }, source));
