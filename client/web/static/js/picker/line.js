// A whole line in the search box, such as "swain 2 bramble dclaw" or "level 8 gold 40", is the daemon's to read.

import { addUnit, withOpponents } from "../board/setup.js";
import { currentSet, entry } from "../core/catalog.js";
import { change } from "../core/doc.js";
import { read } from "../core/snapshot.js";
import { state, toast, update } from "../core/store.js";
import { one } from "../core/wire.js";
import { t } from "../strings.js";

/**
 * Add what the line says to the board. False, with the reason shown, if nothing in it is known.
 * @param {string} line
 */
export async function takeLine(line) {
  try {
    const { set, units, bench, shop, items = [], ...facts } = (await read(line, currentSet())).board;
    const named = [...[...units, ...bench, ...shop].map(({ id }) => id), ...items];
    if (set !== currentSet() || (named.every((id) => entry(id).unknown) && !Object.keys(facts).length)) {
      await one({ type: "analyze", board: line, set: currentSet(), lang: state.lang, text: false }); // its refusal has the close matches
      throw { message: t("nothingFound") };
    }
    change({
      ...state.board,
      ...facts,
      opponents: withOpponents(facts.opponents ?? []),
      bench: [...(state.board.bench ?? []), ...bench],
      shop: [...(state.board.shop ?? []), ...shop],
      items: [...(state.board.items ?? []), ...items],
    });
    units.forEach(addUnit);
    update({ query: "", choice: -1 });
    return true;
  } catch (error) {
    toast(error.message);
    return false;
  }
}
