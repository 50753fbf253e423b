// Modal dialogs. Each is named by the label of its title.

import { h } from "../core/dom.js";
import { t } from "../strings.js";
import { iconButton } from "./controls.js";

/** @param {Label} name @param {...unknown} content */
export function dialog(name, ...content) {
  return h(
    "dialog",
    { id: `${name}-dialog`, "aria-label": t(name) },
    h(
      "header",
      null,
      h("h2", null, t(name)),
      iconButton("close", t("close"), () => closeDialog(name)),
    ),
    content,
  );
}

/** @param {Label} name */
export const openDialog = (name) => element(name).open || element(name).showModal();

/** @param {Label} name */
export const closeDialog = (name) => element(name).close();

/** @param {Label} name */
const element = (name) => /** @type {HTMLDialogElement} */ (document.getElementById(`${name}-dialog`));
