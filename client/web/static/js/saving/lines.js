// Comparing boards as text, where each unit has a line.

/** @param {string} text */
export const linesOf = (text) => text.split(/\r?\n/).filter((line) => line.trim());

/** @param {string} text @param {string} other */
export function linesNotIn(text, other) {
  const others = linesOf(other);
  return linesOf(text).filter((line) => {
    const index = others.indexOf(line);
    if (index >= 0) others.splice(index, 1); // so that a second copy of a unit counts
    return index < 0;
  });
}
