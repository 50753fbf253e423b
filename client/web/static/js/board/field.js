// The hex board: buttons for the hexes, and over them the units, which glide when they move.

import { classes, h } from "../core/dom.js";
import { state, update } from "../core/store.js";
import { table } from "../core/table.js";
import { itemBadge, unitHex } from "../parts/tokens.js";
import { t } from "../strings.js";
import { at, COLUMNS, HEXES, hasHex, placeKey, position, ROWS, samePlace } from "./arrangement.js";
import { drags } from "./drag.js";
import { drop, tap } from "./hands.js";
import { spot } from "./spot.js";
import { shown } from "./steps.js";

/** @type {Record<string, number[]>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export function field() {
  const board = shown();
  /** @type {Record<string, number>} */
  const copies = {};
  const pieces = board.units.map((unit, index) => {
    copies[unit.id] = (copies[unit.id] ?? 0) + 1;
    return hasHex(unit) && piece(unit, `${unit.id} ${copies[unit.id]}`, !hasHex(table().board.units[index]));
  });
  return h(
    "div",
    { class: "arena" },
    h("div", { class: "front", "aria-hidden": true }, t("front")),
    slotCounter(table().report?.slots),
    h(
      "div",
      { class: "field", role: "group", "aria-label": t("fieldLabel"), onkeydown: steer },
      HEXES.map((hex) => cell(hex, at(board, hex))),
      h(
        "div",
        { class: classes("pieces", state.lit.some((id) => copies[id]) && "dimmed"), "aria-hidden": true },
        pieces,
      ),
    ),
  );
}

/** @param {Wire.Slots} [slots] */
function slotCounter(slots) {
  if (!slots) return null;
  const { used, size } = slots;
  const isOver = size !== null && used > size;
  return h(
    "p",
    { class: classes("slot-counter", isOver && "over", used < size && "spare"), role: "status" },
    t(size === null ? "slotsUnknown" : isOver ? "slotsOver" : "slotsUsed", slots),
  );
}

/** @param {Hex} hex */
export function focusHex(hex) {
  /** @type {HTMLElement} */
  const button = document.querySelector(`button[data-place="${placeKey({ ...hex, zone: "field" })}"]`);
  button.focus();
}

/** @param {Place} hex @param {Thing} unit */
function cell(hex, unit) {
  return h("button", {
    ...spot("cell", hex, unit, t("hex", { row: hex.row + 1, col: hex.col + 1 })),
    vars: position(hex),
    tabindex: hex.row === state.cursor.row && hex.col === state.cursor.col ? 0 : -1,
    onfocus: () => update({ cursor: hex }),
  });
}

/** @param {Unit} unit @param {string} key @param {boolean} unpinned */
function piece(unit, key, unpinned) {
  /** @type {Place} */
  const place = { zone: "field", row: unit.row, col: unit.col };
  const { dragging } = state;
  const lifted = samePlace(dragging?.from, place) && dragging.slot === undefined;
  /** @param {string} id @param {number} slot */
  const held = (id, slot) =>
    itemBadge(id, {
      onpointerdown: table().canSetUp
        ? drags({ from: place, slot }, () => itemBadge(id))
        : drags({ from: place }, () => unitHex(unit)),
      onclick: () => tap(place),
    });
  return h(
    "div",
    {
      key,
      class: classes("piece", unpinned && "unpinned", lifted && "lifted", state.lit.includes(unit.id) && "lit"),
      "data-place": placeKey(place),
      vars: position(unit),
    },
    unitHex(unit, { role: table().report?.units?.find(({ id }) => id === unit.id)?.role, held }),
  );
}

// Arrows walk the hexes; with Shift they take the unit along.
/** @param {KeyboardEvent} event */
function steer(event) {
  const step = STEPS[event.key];
  if (!step) return;
  event.preventDefault();
  /** @type {Place} */
  const from = { ...state.cursor, zone: "field" };
  /** @type {Place} */
  const to = { zone: "field", row: from.row + step[0], col: from.col + step[1] };
  if (to.row < 0 || to.row >= ROWS || to.col < 0 || to.col >= COLUMNS) return;
  if (event.shiftKey) drop({ from }, to);
  focusHex(to);
}
