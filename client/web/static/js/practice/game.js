// The open game, and the requests that change it. The daemon holds the game; every tab that shows it follows it live.

import { recall, remember } from "../core/storage.js";
import { state, toast, update } from "../core/store.js";
import { isPassing, one, stream } from "../core/wire.js";

const RETRY_MS = 700;

export const practice = {
  /** @type {number | null} */
  id: recall("practice"),
  /** @type {Wire.PracticeGame | null} */
  game: null,
  /** @type {number | null} */
  replayedFrom: null,
  dealing: false,
  changes: 0, // counts the times that the list of games may have changed
};

/** @typedef {Omit<Wire.Practice, "type" | "id">} Fields */

/** @type {{ key: string, stop: AbortController } | null} */
let watching = null;
/** @type {Promise<unknown>} */
let lastAction = Promise.resolve();

/** Watches the open game. A view calls it as it draws, so that a new language or link starts the watch anew. */
export function keepWatching() {
  const key = JSON.stringify([practice.id, state.lang, state.epoch]);
  if (watching?.key === key || state.link !== "live") return;
  watching?.stop.abort();
  const own = { key, stop: new AbortController() };
  watching = own;
  if (!practice.id) return;
  /** @param {Wire.Reply} reply */
  const heard = (reply) => reply.type === "practice" && show(reply.game);
  stream({ type: "practice", do: "watch", game: practice.id, lang: state.lang }, heard, own.stop.signal).catch(
    (error) => {
      if (!isPassing(error)) {
        toast(error.message);
        return open(null);
      }
      setTimeout(() => {
        own.key = "";
        update({});
      }, RETRY_MS);
    },
  );
}

/** @param {number | null} id @param {Wire.PracticeGame} [game] */
export function open(id, game = null) {
  Object.assign(practice, { id, game, replayedFrom: null });
  remember("practice", id);
  refreshHistory();
  update({ selected: null, lit: [] });
  scrollTo(0, 0);
}

export function refreshHistory() {
  practice.changes += 1;
  update({});
}

/** Starts a game or a replay, and opens it. @param {Fields} fields */
export async function deal(fields) {
  if (practice.dealing) return;
  practice.dealing = true;
  update({});
  const game = (await ask(fields))?.game;
  practice.dealing = false;
  if (!game) return update({});
  const from = practice.replayedFrom ?? practice.id;
  open(game.id, game);
  if (fields.do === "replay") practice.replayedFrom = from;
}

/**
 * Changes the open game, once the actions before this one are in. False, with the reason shown, if it is refused.
 * @param {Fields["do"]} action @param {Wire.Edit[]} [steps]
 */
export function act(action, steps = []) {
  const { id } = practice;
  const done = lastAction.then(async () => {
    if (practice.game?.id !== id) return false;
    const reply = await ask({ do: action, game: id, version: practice.game.version, steps });
    if (reply) show(reply.game);
    return Boolean(reply);
  });
  lastAction = done;
  return done;
}

/** The reply, or nothing after showing why there is none. @param {Fields} fields */
export async function ask(fields) {
  try {
    return await one({ type: "practice", lang: state.lang, ...fields });
  } catch (error) {
    toast(error.message);
  }
}

/** @param {Wire.PracticeGame} game */
function show(game) {
  const before = practice.game;
  if (game.id !== practice.id || game.version < before?.version) return;
  practice.game = game;
  if (game.over && !before?.over) {
    refreshHistory();
    scrollTo(0, 0);
  }
  update(game.version === before?.version ? {} : { selected: null }); // what stood in that place may have moved
}
