// Release 0.1.0 kept boards in the browser's storage. Each goes to the daemon once, and the browser's copy stays.

import { blankSnapshot, isBlank, written } from "../core/snapshot.js";
import { namesUnder, recall, remember } from "../core/storage.js";
import { state, toast } from "../core/store.js";
import { isPassing, one } from "../core/wire.js";
import { t } from "../strings.js";
import { boardLabel, isPath } from "./names.js";
import { put } from "./put.js";

export async function takeOverOldBoards() {
  await navigator.locks.request("takeover", async () => {
    const docs = new Set([...namesUnder("doc/").map((name) => name.slice("doc/".length)), ...(recall("docs") ?? [])]);
    for (const doc of docs) {
      if (recall(`taken/${doc}`)) continue;
      try {
        await takeOver(doc);
        if (!state.warning) remember(`taken/${doc}`, true);
      } catch (error) {
        if (isPassing(error)) throw error;
        toast(`${doc}: ${error.message}`); // it stays in the browser, and the others go on
      }
    }
  });
}

/** @param {string} doc */
async function takeOver(doc) {
  /** @type {Snapshot} */
  const shown = recall(`doc/${doc}`) ?? blankSnapshot(null);
  /** @type {Board[]} */
  const ofOtherSets = namesUnder("set/")
    .filter((name) => name.replace(/^set\/\w+\//, "") === doc)
    .map(recall)
    .filter((board) => board.set !== shown.board.set);
  const [board, { set }] = [await written(shown), shown.board];
  let name = doc;
  let version = await putWhole(name, board, set, 0);
  if (version === null && !isPath(doc) && ![shown.board, ...ofOtherSets].every(isBlank)) {
    name = await freeName(doc);
    version = await putWhole(name, board, set, 0);
    toast(t("takenOverAs", { name }));
  } else if (version === null && !isBlank(shown.board)) toast(t("keptAside", { name: boardLabel(doc) }));
  // No board has a version of -1, so these go among the versions, where a change of set finds them.
  for (const other of ofOtherSets) await putWhole(name, other, other.set, -1);
}

/**
 * A board that is past the wire's limits is kept as its JSON.
 * @type {typeof put}
 */
const putWhole = (doc, board, set, base) =>
  put(doc, board, set, base).catch((error) => {
    if (isPassing(error)) throw error;
    return put(doc, JSON.stringify(board), null, base);
  });

/** @param {string} doc */
async function freeName(doc) {
  const { boards } = await one({ type: "boards" });
  for (let n = 2; ; n++) {
    const name = `${boardLabel(doc)} (${n})`;
    if (!boards.some((each) => each.doc === name)) return name;
  }
}
