// Putting a board, with the version that it was made from.

import { state, update } from "../core/store.js";
import { stream } from "../core/wire.js";

/**
 * The new version, or null if the doc has moved on from `base`. The daemon then keeps this board among its versions.
 * @param {string} doc @param {Wire.Board | string} board @param {number} set @param {number} base
 */
export async function put(doc, board, set, base) {
  try {
    const { version, warning } = await stream({ type: "put", doc, board, set, base, by: "page", lang: state.lang });
    if (warning !== state.warning) update({ warning });
    return version;
  } catch (error) {
    if (error.code === "conflict") return null;
    throw error;
  }
}
