// Edits that the daemon has yet to store. The browser keeps them, so that they outlive their tab.

import { forget, namesUnder, recall, remember } from "../core/storage.js";

/** A place for one open board's draft. A lock tells other tabs that it is in use, and goes when this tab does. */
export function draftSlot() {
  const name = `draft/${crypto.randomUUID()}`;
  /** @type {(value?: unknown) => void} */
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  navigator.locks.request(name, () => released);
  return {
    /** @param {Draft | null} draft */
    keep: (draft) => (draft ? remember(name, draft) : forget(name)),
    release,
  };
}

/**
 * Hand over each draft that no tab holds, and forget it unless `send` throws.
 * @param {(draft: Draft) => Promise<unknown>} send
 */
export async function sendAbandonedDrafts(send) {
  for (const name of namesUnder("draft/")) {
    await navigator.locks.request(name, { ifAvailable: true }, async (lock) => {
      const draft = lock && recall(name);
      if (!draft) return;
      await send(draft);
      forget(name);
    });
  }
}
