// Keeps the open board in step with the daemon's.
//
// An edit is a draft until the daemon has stored it, and is put with the version that it was made from. Without a draft,
// the page shows whatever the daemon holds. If the daemon refuses a draft, the page shows both and the player picks.

import { writeAddress } from "../core/address.js";
import { currentSet } from "../core/catalog.js";
import { current, show, step } from "../core/history.js";
import { asText, blankSnapshot, fingerprint, isBlank, snapshotOf, withWholeUnits, written } from "../core/snapshot.js";
import { state, toast, update } from "../core/store.js";
import { isPassing, one, stream } from "../core/wire.js";
import { t } from "../strings.js";
import { draftSlot, sendAbandonedDrafts } from "./drafts.js";
import { boardLabel } from "./names.js";
import { put } from "./put.js";
import { takeOverOldBoards } from "./takeover.js";

const RETRY_MS = 1000;
const MAX_UNSENT = 100;

/** @type {Session} */
let session;
/** @type {Promise<unknown>} */
let opening;
/** @type {AbortController} */
let following;

/**
 * Resolves once the page shows what the daemon holds under that name.
 * @param {string} doc
 */
export function openDoc(doc) {
  if (session) leave(session);
  show(blankSnapshot(currentSet()));
  update({
    doc,
    past: [],
    future: [],
    selected: null,
    seat: null,
    odds: {},
    importNotes: [],
    answer: null,
    conflict: null,
    unsaved: null,
  });
  writeAddress();
  const own = { doc, base: 0, queue: Promise.resolve(), slot: draftSlot() };
  opening = new Promise((opened) => {
    session = { ...own, unsent: [], opened };
  });
  follow();
  return opening;
}

export const whenOpen = () => opening;

/** Subscribe to the open board, after giving the daemon all that the browser still holds. */
export async function follow() {
  following?.abort();
  if (state.link !== "live") return;
  following = new AbortController();
  const [own, { signal }] = [session, following];
  try {
    await takeOverOldBoards();
    await sendAbandonedDrafts(sendAbandoned);
    await inTurn(own, send);
    if (signal.aborted) return;
    refreshBoards();
    const hear = receive.bind(null, own);
    await stream({ type: "subscribe", doc: own.doc, lang: state.lang, text: false, missing: true }, hear, signal);
  } catch (error) {
    if (error.code !== "offline") update({ problem: error.message });
  }
  setTimeout(() => signal.aborted || follow(), RETRY_MS);
}

/** Never on a timer: any request would start a daemon that the user has stopped. */
export const refreshBoards = () =>
  one({ type: "boards" }).then(
    ({ boards }) => update({ boards }),
    () => {},
  );

export const isStored = () => session.base > 0;

/** Send the board on screen. Resolves once the daemon has answered, or cannot be reached. */
export function publish() {
  // Each edit is put, not just the last, so that one that a later edit replaces is still among the versions.
  const draft = current();
  session.unsent = [...session.unsent, draft].slice(-MAX_UNSENT);
  setDraft(session, draft);
  return inTurn(session, send);
}

/**
 * Settle a conflict by replacing the version that the player was shown.
 * @param {number} over
 */
export const keepMine = (over) =>
  inTurn(session, (own) => {
    Object.assign(own, { base: over, refused: null });
    if (own.draft && !own.unsent.length) own.unsent = [own.draft];
    return send(own);
  });

/** Settle a conflict for the daemon's board. The draft has been sent by then, so it stays among the versions. */
export const takeTheirs = () =>
  inTurn(session, (own) => {
    if (own.draft === own.refused) setDraft(own, null);
    return consider(own);
  });

export const saveToFile = () =>
  inTurn(session, ({ doc, base, draft }) =>
    draft
      ? toast(t(state.conflict ? "pickFirst" : "offline"))
      : stream({ type: "save", doc, base, lang: state.lang }).then(
          () => toast(t("savedTo", { name: boardLabel(doc) })),
          (error) => toast(error.message),
        ),
  );

/**
 * One thing at a time, as each put needs the version that the one before it got.
 * @param {Session} own @param {(own: Session) => unknown} work
 */
function inTurn(own, work) {
  own.queue = own.queue.then(() => work(own));
  return own.queue;
}

/** @param {Session} own @param {Snapshot | null} draft */
function setDraft(own, draft) {
  own.draft = draft;
  if (!draft) own.refused = null;
  own.slot.keep(draft && { doc: own.doc, base: own.base, snapshots: own.unsent.length ? own.unsent : [draft] });
}

/** @param {Session} own */
function leave(own) {
  inTurn(own, () => {
    if (own.draft && own.draft === own.refused) {
      setDraft(own, null);
      toast(t("keptAside", { name: boardLabel(own.doc) }));
    }
    own.slot.release();
  });
}

/** @param {Session} own */
async function send(own) {
  while (own.unsent.length && state.link === "live") {
    const [draft] = own.unsent;
    try {
      await sendDraft(own, draft);
    } catch (error) {
      if (isPassing(error)) return error.code !== "offline" && setTimeout(() => inTurn(own, send), RETRY_MS);
      own.unsent = own.unsent.filter((each) => each !== draft);
      update({ problem: error.message });
    }
  }
}

/** @param {Session} own @param {Snapshot} draft */
async function sendDraft(own, draft) {
  const board = await written(draft);
  own.sent = { draft, board };
  const version = await put(own.doc, board, draft.board.set, own.base);
  own.unsent = own.unsent.filter((each) => each !== draft);
  own.refused = version === null ? draft : null;
  own.base = Math.max(own.base, version);
  if (version !== null && own === session && own.draft === draft)
    update({ text: typeof board === "string" ? board : null, textBehind: false });
  setDraft(own, version !== null && own.draft === draft ? null : own.draft);
  consider(own);
}

/**
 * The draft of a tab that was closed before the daemon had it.
 * @param {Draft} draft
 */
async function sendAbandoned({ doc, base, snapshots }) {
  /** @type {Session["sent"]} */
  let refused = null;
  for (const snapshot of snapshots) {
    const board = await written(snapshot);
    const version = await put(doc, board, snapshot.board.set, base).catch((error) => {
      if (isPassing(error)) throw error;
      toast(error.message);
      return base;
    });
    base = version ?? base;
    refused = version === null ? { draft: snapshot, board } : null;
  }
  if (!refused) return;
  if (doc !== session.doc || session.draft) return toast(t("keptAside", { name: boardLabel(doc) }));
  step(refused.draft);
  Object.assign(session, { base, refused: refused.draft, sent: refused });
  setDraft(session, refused.draft);
}

/** @param {Session} own @param {Wire.Reply} reply */
function receive(own, reply) {
  if (reply.type === "missing") return noteMissing(own, reply);
  if (reply.type !== "report" && reply.type !== "invalid") return;
  own.heard = reply;
  consider(own);
}

/** @param {Session} own @param {Wire.Missing} missing */
function noteMissing(own, { version, renamed_to }) {
  if (version && version < own.base) return; // we have put it again since
  const wasStored = own.base > 0;
  Object.assign(own, { heard: null, refused: null, base: 0 });
  update({ conflict: null, unsaved: null });
  own.opened();
  if (own.draft) keepMine(0);
  else if (wasStored && renamed_to) openDoc(renamed_to);
  else if (wasStored && !version)
    publish(); // the daemon's store was lost, so ours is the last copy
  else if (wasStored) {
    step(blankSnapshot(currentSet()));
    toast(t("wasDeleted", { name: boardLabel(own.doc) }));
    refreshBoards();
  }
}

/**
 * Act on the daemon's newest board.
 * @param {Session} own
 */
async function consider(own) {
  const { heard, draft, sent } = own;
  if (own !== session || !heard || heard.version < own.base) return;
  if (!draft) {
    if (heard.version > own.base && !(await adopt(own, heard))) return;
    showAdvice(heard);
  } else if (sent && fingerprint(sent.board) === fingerprint(heard.board)) {
    // Our own put. It may be heard before its answer, or in place of one that a kill cut off.
    if (sent.draft === draft) showAdvice(heard);
    own.base = heard.version;
    if (own.refused) keepMine(heard.version);
  } else if (own.refused && heard.version > own.base) {
    const [mine, theirs] = await Promise.all([sent.board, heard.board].map((board) => asText(board, currentSet())));
    if (own === session && own.refused && own.heard === heard)
      update({ conflict: { mine, theirs, version: heard.version } });
  }
  own.opened();
}

/**
 * False if something newer came while the board was being read.
 * @param {Session} own @param {Wire.ReportReply | Wire.Invalid} heard
 */
async function adopt(own, heard) {
  const { board } = heard;
  const set = heard.type === "report" ? heard.report.set : currentSet();
  if (fingerprint(board) !== fingerprint(state.text ?? state.board) || set !== state.board.set) {
    const snapshot = await snapshotOf(board, set).catch((error) => !isPassing(error) && unreadable(board));
    if (!snapshot || own !== session || own.draft || own.heard !== heard) return false;
    const isNew = snapshot.text !== state.text || fingerprint(snapshot.board) !== fingerprint(state.board);
    if (isNew) (own.base || state.past.length ? step : show)(snapshot);
  }
  Object.assign(own, { base: heard.version, sent: null });
  return true;
}

/**
 * A text that cannot be read leaves the last good board up, beside the reason.
 * @param {Wire.Board | string} board @returns {Snapshot}
 */
const unreadable = (board) =>
  typeof board === "string" ? { board: state.board, text: board } : { board: withWholeUnits(board), text: null };

/** @param {Wire.ReportReply | Wire.Invalid} heard */
function showAdvice(heard) {
  const blank = isBlank(state.board) && state.text === null;
  update({
    report: !blank && heard.type === "report" ? heard.report : null,
    problem: !blank && heard.type === "invalid" ? heard.message : null,
    unsaved: heard.unsaved && { ...heard.unsaved, board: heard.board },
    conflict: null,
  });
}
