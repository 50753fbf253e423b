// The table that the board, bench, shop and item components show and play on. Each mode brings its own.

/** @type {() => Table} */
let source;

export const table = () => source();

/** @param {() => Table} next */
export function useTable(next) {
  source = next;
}
