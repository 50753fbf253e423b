// A whole line in the search box, such as "swain 2 bramble dclaw" or "level 8 gold 40", is the daemon's to read.

import { hasHex, unitAt } from "../board/arrangement.js";
import { addItem, addUnit, pickedHolder, placeUnit, rearrange, revise, settle, withOpponents } from "../board/setup.js";
import { shown } from "../board/steps.js";
import { currentSet, entry } from "../core/catalog.js";
import { change, changeSeat, seatBoard } from "../core/doc.js";
import { read } from "../core/snapshot.js";
import { state, toast, update } from "../core/store.js";
import { one } from "../core/wire.js";
import { t } from "../strings.js";

/**
 * Add what the line says to the board. If a part of it is not understood, nothing is added: it gives false, and shows why.
 * @param {string} line
 */
export async function takeLine(line) {
  try {
    const holder = pickedHolder();
    const { board, findings } = await read(line, currentSet());
    // On a picked unit, a line that cannot stand alone goes on from its name: stars, items or a hex.
    const isAboutHolder = holder && findings.length && !board.units.length;
    const about = isAboutHolder && (await read(`${unitAt(shown(), holder).id} ${line}`, currentSet()));
    if (about && !warnings(about.findings)) await changeHolder(holder, about.board.units[0]);
    else if (warnings(findings)) throw { message: warnings(findings) };
    else await addAll(line, board);
    update({ query: "", choice: -1 });
    return true;
  } catch (error) {
    toast(error.message);
    return false;
  }
}

/** @param {Wire.Finding[]} findings */
const warnings = (findings) =>
  findings
    .filter(({ severity }) => severity === "warning")
    .map(({ message }) => message)
    .join("\n");

/** @param {Place} place @param {Unit} said */
async function changeHolder(place, said) {
  for (const item of said.items ?? []) await addItem(item, place);
  if (said.star) revise(place, { star: said.star });
  if (!hasHex(said) || place.zone !== "field") return;
  /** @type {Place} */
  const hex = { zone: "field", row: said.row, col: said.col };
  rearrange(place, hex);
  update({ selected: hex, cursor: hex });
}

/** @param {string} line @param {Board} said */
async function addAll(line, { set, units, bench, shop, items = [], opponents, ...facts }) {
  const named = [...[...units, ...bench, ...shop].map(({ id }) => id), ...items];
  const isEmpty = !named.length && !opponents && !Object.keys(facts).length;
  if (set !== currentSet() || isEmpty || named.some((id) => entry(id).unknown)) {
    const { report } = await one({ type: "analyze", board: line, set: currentSet(), lang: state.lang, text: false });
    throw { message: report.findings.find(({ topic }) => topic === "reading")?.message ?? t("nothingFound") };
  }
  const gesture = {};
  if (opponents) change({ ...state.board, opponents: withOpponents(opponents) }, gesture);
  const board = seatBoard();
  changeSeat(
    {
      ...board,
      ...facts,
      unlocked: [...new Set([...(board.unlocked ?? []), ...(facts.unlocked ?? [])])],
      bonus_traits: { ...board.bonus_traits, ...facts.bonus_traits },
      bench: [...(board.bench ?? []), ...bench],
      shop: [...(board.shop ?? []), ...shop],
      items: [...(board.items ?? []), ...items],
    },
    gesture,
  );
  for (const unit of units) {
    if (hasHex(unit)) placeUnit(unit, { zone: "field", row: unit.row, col: unit.col }, gesture);
    else addUnit(unit, gesture);
  }
  if (bench.length) settle(gesture);
}
