// Asking for a review: of match files that are dropped or chosen, or of a player's last games.

import { h } from "../core/dom.js";
import { state, update } from "../core/store.js";
import { stream } from "../core/wire.js";
import { askingForm, select } from "../parts/controls.js";
import { t } from "../strings.js";
import { pending, sheet } from "./frame.js";
import { reviewed } from "./reviewed.js";

const MAX_MEGABYTES = 10; // the socket takes a little more, in base64
const GAME_COUNTS = [5, 10, 20, 50, 100, 200];

/** @type {AbortController} */
let asking;
let askedIn = "";

/** @type {Mode} */
export const reviewMode = { view };

function view() {
  // Files are at hand, so they can follow a change of language. A player's games would have to be fetched again.
  if (state.review?.request.uploads && askedIn !== state.lang) run(state.review.request);
  const { review, reviewOf } = state;
  /** @type {Handler} */
  const onchange = ({ target }) => {
    reviewFiles([...target.files]);
    target.value = ""; // so that the same file can be chosen again
  };
  /** @param {string} player */
  const reviewPlayer = (player) => {
    update({ reviewOf: { ...reviewOf, player } });
    run({ type: "review", ...state.reviewOf });
  };
  return sheet(
    "review",
    h(
      "div",
      { class: "sides" },
      h(
        "label",
        { class: "panel part drop-zone" },
        h("b", null, t("chooseMatches")),
        h("span", { class: "dim" }, t("matchFiles")),
        h("input", { type: "file", multiple: "", class: "spoken", onchange }),
      ),
      h(
        "div",
        { class: "panel part" },
        askingForm(
          { label: t("riotId"), hint: t("riotIdHint"), button: t("reviewGames"), value: reviewOf.player },
          reviewPlayer,
        ),
        h(
          "div",
          { class: "actions" },
          select(
            t("games"),
            reviewOf.games,
            GAME_COUNTS.map((n) => [n, t("lastGames", { n })]),
            (games) => update({ reviewOf: { ...reviewOf, games: Number(games) } }),
          ),
          h("input", {
            "aria-label": t("region"),
            placeholder: t("regionHint"),
            value: reviewOf.region,
            oninput: ({ target }) => update({ reviewOf: { ...reviewOf, region: target.value || null } }),
          }),
        ),
      ),
    ),
    review && outcome(review),
  );
}

/** @param {Review} review */
function outcome({ request, found, problem, progress }) {
  if (problem) return pending({ message: problem });
  if (found)
    return reviewed(found, request.uploads && ((seat) => run({ type: "review", uploads: request.uploads, ...seat })));
  const stop = () => {
    asking.abort();
    update({ review: null });
  };
  return h(
    "p",
    { class: "actions", role: "status" },
    h("progress", null),
    progress?.message ?? t("thinking"),
    progress?.total > 0 && ` ${progress.done}/${progress.total}`,
    h("button", { onclick: stop }, t("stop")),
  );
}

/** The daemon reads the bytes, so the page takes every kind of file that `hexcoach review` does. @param {File[]} files */
export async function reviewFiles(files) {
  /** @type {ReviewRequest} */
  const request = { type: "review" };
  try {
    if (files.reduce((sum, { size }) => sum + size, 0) > MAX_MEGABYTES * 2 ** 20)
      throw { message: t("filesTooBig", { n: MAX_MEGABYTES }) };
    if (files.length) run({ ...request, uploads: await Promise.all(files.map(upload)) });
  } catch (error) {
    asking?.abort();
    update({ review: { request, problem: error.message } });
  }
}

/** @param {File} file @returns {Promise<ReviewRequest["uploads"][0]>} */
const upload = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, data: String(reader.result).split(",").at(-1) });
    reader.onerror = () => reject({ message: t("unreadableFile", file) });
    reader.readAsDataURL(file);
  });

/** @param {ReviewRequest} request */
async function run(request) {
  asking?.abort();
  asking = new AbortController();
  askedIn = state.lang;
  /** @param {Partial<Review>} changes */
  const show = (changes) => update({ review: { request, ...changes } });
  show({});
  /** @param {Wire.Reply} reply */
  const hear = (reply) => {
    if (reply.type === "progress") show({ progress: reply });
    if (reply.type === "review") show({ found: reply.review });
  };
  await stream({ ...request, lang: state.lang }, hear, asking.signal).catch(({ message }) =>
    show({ problem: message }),
  );
}
