// The open board: its history, the browser's copy of it, and keeping it in step with the daemon.

import { currentSet } from "./catalog.js";
import { recall, remember } from "./storage.js";
import { state, toast, update } from "./store.js";
import { one, stream } from "./wire.js";

const HISTORY = 200;
const RETRY_MS = 1000;

/** @type {AbortController} */
let following; // aborts the subscription
/** @type {string[]} */
let unechoed = []; // fingerprints of our puts, to tell their echoes from the edits of others
let turn = 0; // grows with each change, so that a slow reply about an older board is dropped
let unsent = false;
/** @type {number} */
let revision;
/** @type {(value?: unknown) => void} */
let opened = () => {};

/**
 * Resolves once we know what the daemon holds under that name.
 * @param {string} doc
 */
export function openDoc(doc) {
  const saved = recall(`doc/${doc}`) ?? {
    board: { set: currentSet() ?? undefined, units: [] },
    text: null,
    textBehind: false,
  };
  [unechoed, unsent] = [[], Boolean(recall(`unsent/${doc}`))];
  turn++;
  update({ doc, ...saved, past: [], future: [], report: null, problem: null, selected: null, answer: null });
  history.replaceState(null, "", `#${new URLSearchParams({ doc })}`);
  follow();
  return new Promise((resolve) => {
    opened = resolve;
  });
}

/** Never on a timer: any request would start a daemon that the user has stopped. */
export const checkStatus = () =>
  one({ type: "status" }).then(
    ({ status }) => update({ status }),
    () => {},
  );

/** Subscribe, first giving the daemon our copy if it has none or missed our edits. */
export async function follow() {
  following?.abort();
  if (state.link !== "live") return;
  following = new AbortController();
  const { signal } = following;
  try {
    const { status } = await one({ type: "status" });
    if (signal.aborted) return;
    update({ status, problem: null });
    const held = status.docs.includes(state.doc);
    if (unsent || (!held && recall(`doc/${state.doc}`))) publish();
    if (!held) opened();
    await stream({ type: "subscribe", doc: state.doc, lang: state.lang, text: false }, receive, signal);
  } catch (error) {
    if (error.code !== "offline") update({ problem: error.message });
  }
  setTimeout(() => signal.aborted || follow(), RETRY_MS);
}

/**
 * Make `board` the board, as one step that can be undone.
 * @param {Board} board
 */
export function change(board) {
  board = { ...board, set: board.set ?? currentSet() ?? undefined };
  if (fingerprint(board) === fingerprint(state.board)) return;
  step({ board, text: state.text, textBehind: state.text !== null });
  publish();
}

/**
 * Have the daemon make a suggestion's edits.
 * @param {Wire.Edit[]} edits
 */
export async function applyEdits(edits) {
  const mine = turn;
  try {
    const { edited } = await one({ type: "apply", board: state.board, edits, set: currentSet(), lang: state.lang });
    if (mine !== turn) return;
    change(plain(edited.board));
  } catch (error) {
    toast(error.message);
  }
}

/**
 * A board in any form that the daemon reads, with ids for its names.
 * @param {Wire.Board | string} board @param {number} set
 */
export async function read(board, set) {
  const { edited } = await one({ type: "apply", board, set, lang: state.lang });
  return { ...edited, board: plain(edited.board) };
}

/**
 * Units belong to one set, so each set keeps its own board.
 * @param {number} set
 */
export function switchSet(set) {
  if (set === state.board.set) return;
  change(recall(`set/${set}/${state.doc}`) ?? { set, units: [] });
  update({ selected: null });
}

export const undo = () => travel("past", "future");
export const redo = () => travel("future", "past");

/** @param {"past" | "future"} from @param {"past" | "future"} to */
function travel(from, to) {
  const snapshot = state[from].at(-1);
  if (!snapshot) return;
  update({ [from]: state[from].slice(0, -1), [to]: [...state[to], current()], selected: null });
  show(snapshot);
  publish();
}

const current = () => ({ board: state.board, text: state.text, textBehind: state.textBehind });

/** @param {Snapshot} snapshot */
function step(snapshot) {
  update({ past: [...state.past.slice(-HISTORY), current()], future: [] });
  show(snapshot);
}

/** @param {Snapshot} snapshot */
function show({ board, text, textBehind = false }) {
  turn++;
  if (board.set !== state.board.set) update({ report: null, trait: null, cost: null, odds: {}, tierFilter: {} });
  update({ board, text, textBehind, lit: [], ...(isBlank(board) && { report: null, problem: null }) });
  remember(`doc/${state.doc}`, current());
  remember(`set/${board.set}/${state.doc}`, board);
}

async function publish() {
  setUnsent(true);
  if (state.textBehind && !(await rewriteText())) return;
  const board = state.text ?? state.board;
  setUnsent(false);
  unechoed.push(fingerprint(board));
  stream({ type: "put", doc: state.doc, board, set: state.board.set }).catch((error) => {
    setUnsent(true);
    if (error.code !== "offline") update({ problem: error.message });
  });
}

// Remembered, so that edits made while the server was away still count after the tab has been closed.
/** @param {boolean} value */
function setUnsent(value) {
  unsent = value;
  remember(`unsent/${state.doc}`, value);
}

// A board that came as text goes back as text, with its writer's comments and spellings.
async function rewriteText() {
  const [mine, { board }] = [turn, state];
  let text = null;
  try {
    ({ text } = (await one({ type: "apply", board: state.text, to: board, set: board.set, lang: state.lang })).edited);
  } catch (error) {
    if (error.code === "offline") return false;
    toast(error.message);
  }
  if (mine !== turn) return false;
  show({ board, text });
  return true;
}

/** @param {Wire.Reply} reply */
async function receive(reply) {
  if (reply.type !== "report" && reply.type !== "invalid") return;
  if (reply.type === "report" && reply.revision !== revision) {
    if (revision !== undefined) update({ epoch: state.epoch + 1 });
    revision = reply.revision;
  }
  const print = fingerprint(reply.board);
  const echoed = unechoed.indexOf(print);
  unechoed = unechoed.slice(echoed + 1);
  if (print === fingerprint(state.text ?? state.board) && !state.textBehind) unechoed = [];
  else if (echoed >= 0 || unechoed.length || unsent)
    return; // a newer board of ours is on its way
  else if (!(await adopt(reply))) return;
  const blank = isBlank(state.board) && state.text === null;
  update({
    report: !blank && reply.type === "report" ? reply.report : null,
    problem: !blank && reply.type === "invalid" ? reply.message : null,
  });
  opened();
}

/** @param {Partial<Pick<Wire.ReportReply, "board" | "report">>} reply */
async function adopt({ board: put, report }) {
  const mine = ++turn;
  const text = typeof put === "string" ? put : null;
  // A board that cannot be read leaves the last good one up, beside the reason.
  const { board } = await read(put, report?.set).catch(() => ({
    board: typeof put === "string" ? state.board : plain(put),
  }));
  if (mine !== turn) return false;
  (isBlank(state.board) ? show : step)({ board: { ...board, set: board.set ?? report?.set ?? state.board.set }, text });
  return true;
}

/** @param {Board} board */
export const isBlank = (board) => !board.units.length && !board.bench?.length;

/** @param {Wire.Board} board @returns {Board} */
function plain(board) {
  /** @param {(Unit | string)[]} list */
  const units = (list = []) => list.map((unit) => (typeof unit === "string" ? { id: unit } : unit));
  return { ...board, units: units(board.units), bench: units(board.bench), shop: units(board.shop) };
}

// The daemon hands a board back with its keys in its own order and without the empty ones.
/** @param {Wire.Board | string} board */
function fingerprint(board) {
  /** @param {unknown} value */
  const filled = (value) =>
    value !== null && value !== undefined && value !== "" && (typeof value !== "object" || Object.keys(value).length);
  return JSON.stringify(board, (_, value) =>
    value?.constructor === Object
      ? Object.fromEntries(
          Object.entries(value)
            .filter(([, each]) => filled(each))
            .sort(([a], [b]) => (a < b ? -1 : 1)),
        )
      : value,
  );
}
