// What boards are called.

import { state } from "../core/store.js";
import { t } from "../strings.js";

export const DEFAULT_DOC = "board";

/** @param {string} doc */
export const isPath = (doc) => /^(\/|\\\\|[a-z]:[\\/])/i.test(doc);

/**
 * A file goes by its name, or by its whole path where two share one.
 * @param {string} doc
 */
export function boardLabel(doc) {
  if (doc === DEFAULT_DOC) return t("myBoard");
  const isShared = state.boards.some((other) => other.doc !== doc && shortName(other.doc) === shortName(doc));
  return isShared ? doc : shortName(doc);
}

/** @param {string} doc */
const shortName = (doc) => (isPath(doc) ? doc.split(/[\\/]/).at(-1) : doc);
