// Gestures as steps of the game. The table's owner says whether a step is legal and what it does.

import { table } from "../core/table.js";
import { locate, seated, unitAt } from "./arrangement.js";

export const shown = () => seated(table().board, table().report);

/** @param {Place} from @param {Place} [to] */
export async function buy(from, to) {
  const { id } = unitAt(shown(), from);
  const bought = await table().play([{ op: "buy", ...whichCopy(from, ["shop"]) }]);
  const index = shown().bench?.findLastIndex((unit) => unit.id === id && unit.star === 1);
  if (bought && to?.zone === "field" && index >= 0) await send({ zone: "bench", index }, to);
}

/** @param {Place} from */
export const sell = (from) => table().play([{ op: "sell", ...whichCopy(from, ["units", "bench"]) }]);

/** @param {Place} to @param {string} item @returns {Wire.Edit} */
export const equipping = (to, item) => ({ op: "equip", item, ...whichCopy(to, ["units", "bench"]) });

/**
 * Move a unit to a hex or to the bench. Without `to`, it goes from either to the other.
 * @param {Place} from @param {Place} [to]
 */
export async function send(from, to = { zone: from.zone === "bench" ? "units" : "bench" }) {
  const { play } = table();
  const { row, col } = to;
  if (to.zone !== "bench") {
    const isBenched = from.zone === "bench";
    return play([{ op: isBenched ? "field" : "move", row, col, ...whichCopy(from, [isBenched ? "bench" : "units"]) }]);
  }
  if (from.zone === "bench") return false;
  if (from.zone === "field" && unitAt(shown(), to)) return send(to, from);
  return play([{ op: "bench", ...whichCopy(from, ["units"]) }]);
}

/**
 * The unit in a place, as a step names it: by its number among the copies in `lists`.
 * @param {Place} place @param {("units" | "bench" | "shop")[]} lists
 */
function whichCopy(place, lists) {
  const board = shown();
  const [list, index] = locate(board, place);
  const unit = unitAt(board, { zone: list, index });
  const copies = lists.flatMap((each) => board[each] ?? []).filter(({ id }) => id === unit.id);
  return { unit: unit.id, copy: copies.indexOf(unit) };
}
