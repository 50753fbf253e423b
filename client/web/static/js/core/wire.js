// The daemon's protocol, as JSON on one WebSocket that reconnects by itself.

import { t } from "../strings.js";
import { recall, remember } from "./storage.js";
import { state, update } from "./store.js";

const DENIED = 4401;
const RETRY_MS = 700;
const PASSING_ERRORS = new Set(["offline", "disconnected", "shutdown", "busy", "no_daemon", "bad_config"]);

/** @type {Map<number, (reply: Wire.Reply) => unknown>} */
const running = new Map();
/** @type {WebSocket} */
let socket;
let lastId = 0;
/** @type {string | null} */
let offeredToken = null;

/**
 * Try a link's token next. It is remembered only if it works, so an old link cannot lock other tabs out.
 * @param {string} token
 */
export function offerToken(token) {
  offeredToken = token;
}

/**
 * Whether the same request may work a moment later.
 * @param {Failure} error
 */
export const isPassing = (error) => PASSING_ERRORS.has(error.code);

/** @param {() => void} onLive */
export function connect(onLive) {
  socket = new WebSocket(`ws://${location.host}/wire`);
  // The token is read anew each time: a restarted server hands its own to the tab that it opens.
  const token = offeredToken ?? recall("token") ?? "";
  socket.onopen = () => socket.send(token);
  socket.onmessage = ({ data }) => {
    const reply = JSON.parse(data);
    if (reply.type !== "admitted") return running.get(reply.id)?.(reply);
    remember("token", token);
    offeredToken = null;
    update({ link: "live", epoch: state.epoch + 1 });
    onLive();
  };
  socket.onclose = ({ code }) => {
    if (code === DENIED && token === offeredToken) {
      offeredToken = null;
      return connect(onLive);
    }
    update({ link: code === DENIED ? "denied" : "lost" });
    for (const end of [...running.values()]) end({ type: "error", id: 0, code: "offline", message: t("offline") });
    setTimeout(() => connect(onLive), RETRY_MS);
  };
}

/**
 * Send a request. The promise gives its `done` or throws its `error`; aborting `signal` cancels it.
 * @param {Asking} request
 * @param {(reply: Wire.Reply) => unknown} [onReply]
 * @param {AbortSignal} [signal]
 * @returns {Promise<Partial<Wire.Done>>}
 */
export function stream(request, onReply = () => {}, signal = null) {
  return new Promise((resolve, reject) => {
    if (state.link !== "live") return reject({ code: "offline", message: t("offline") });
    const id = ++lastId;
    running.set(id, (reply) => {
      if (reply.type !== "done" && reply.type !== "error") return onReply(reply);
      running.delete(id);
      return reply.type === "done" ? resolve(reply) : reject(reply);
    });
    signal?.addEventListener("abort", () => {
      if (running.delete(id)) socket.send(JSON.stringify({ type: "cancel", target: id }));
      resolve({ type: "done", cancelled: true });
    });
    socket.send(JSON.stringify({ ...request, id }));
  });
}

/**
 * The last reply to a request before its `done`.
 * @template {Asking["type"]} Type @param {Asking & { type: Type }} request @returns {Promise<ReplyTo<Type>>}
 */
export async function one(request) {
  let last;
  await stream(request, (reply) => {
    last = reply;
  });
  return last;
}
