// Carrying out a suggestion on the player's own board.

import { applyEdits } from "../core/doc.js";
import { toast, update } from "../core/store.js";
import { t } from "../strings.js";

/**
 * A click handler. The second click of a double-click would land on the suggestion that took this one's place.
 * @type {(edits: Wire.Edit[]) => (click: MouseEvent & { currentTarget: Element }) => Promise<void>}
 */
export const plays =
  (edits) =>
  async ({ detail, currentTarget }) => {
    if (detail > 1) return;
    // The button goes with its suggestion, and would take the keyboard's place in the page with it.
    if (detail === 0 && currentTarget.closest("#coaching")) document.getElementById("coaching").focus();
    update({ seat: null, selected: null });
    if ((await applyEdits(edits)) && edits.at(-1)?.op === "reroll") toast(t("typeNewShop"));
  };
