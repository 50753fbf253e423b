// Look-ups that a view can ask for as it draws. The last answer stays up until the next is in.

import { state, update } from "./store.js";
import { one } from "./wire.js";

const slots = new Map();

/**
 * The reply to the request, in the page's language, or its error.
 * @template {Asking["type"]} Type @param {string} slot @param {Asking & { type: Type }} request
 * @returns {{ reply?: ReplyTo<Type>, error?: Failure, waiting?: boolean }}
 */
export function lookup(slot, request) {
  /** @type {Asking & { lang?: string }} */
  const asked = { ...request, lang: state.lang };
  const key = JSON.stringify([asked, state.epoch]);
  const known = slots.get(slot) ?? {};
  if (known.key === key || state.link !== "live") return known;
  slots.set(slot, { key, reply: known.reply, waiting: true });
  /** @param {object} outcome */
  const settle = (outcome) => {
    if (slots.get(slot).key !== key) return;
    slots.set(slot, { key, ...outcome });
    update({});
  };
  one(asked).then(
    (reply) => settle({ reply }),
    (error) => settle(error.code === "offline" ? { reply: known.reply } : { error }),
  );
  return slots.get(slot);
}
