// A table of figures, whose headings can ask for an order.

import { h } from "../core/dom.js";

/**
 * Columns with nothing in them are left out. The daemon does the sorting.
 * @template Row @param {string} label @param {Column<Row>[]} columns @param {Row[]} rows
 * @param {{ by: string, choose: (sort: any) => unknown }} [sorting]
 */
export function dataTable(label, columns, rows, sorting) {
  const filled = columns
    .map((column) => ({ ...column, cells: rows.map(column.cell) }))
    .filter(({ cells }) => cells.some((cell) => cell || cell === 0));
  /** @param {Column<Row>} column */
  const heading = ({ title, sort, help, wide }) =>
    h(
      "th",
      { scope: "col", title: help, class: wide && "wide", "aria-sort": sort && sort === sorting.by ? "other" : null },
      sort ? h("button", { onclick: () => sorting.choose(sort) }, title) : title,
    );
  /** @param {Row} _ @param {number} index */
  const line = (_, index) =>
    h(
      "tr",
      null,
      filled.map(({ cells, wide }) => h("td", { class: wide && "wide" }, cells[index])),
    );
  return (
    rows.length > 0 &&
    h(
      "div",
      { class: "data-table", role: "region", "aria-label": label, tabindex: 0 },
      h("table", null, h("thead", null, h("tr", null, filled.map(heading))), h("tbody", null, rows.map(line))),
    )
  );
}
