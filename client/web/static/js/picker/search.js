// Narrowing the catalog as the player types. The daemon supplies the names and nicknames.

import { entry } from "../core/catalog.js";

/** @type {WeakMap<Entry, { names: string[], words: string[] }>} */
const spellings = new WeakMap();

/** @param {string} text */
export const fold = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

/**
 * The entries that fit, best first: a whole name, its start, a word's start, a part of it, and last a trait or component.
 * @param {Entry[]} entries @param {string} query
 */
export function matching(entries, query) {
  const wanted = fold(query);
  /** @param {Entry} each */
  const rank = (each) => {
    const own = closeness(each, wanted);
    return own || ([...each.traits, ...each.recipe].some((id) => closeness(entry(id), wanted) > 2) ? 1 : 0);
  };
  return entries
    .map((each) => ({ each, score: rank(each) }))
    .filter(({ score }) => score)
    .sort((a, b) => b.score - a.score)
    .map(({ each }) => each);
}

/** @param {Entry} each @param {string} wanted */
function closeness(each, wanted) {
  if (!spellings.has(each)) {
    const names = [each.name, ...each.aliases];
    spellings.set(each, { names: names.map(fold), words: names.flatMap((name) => name.split(/\s+/)).map(fold) });
  }
  const { names, words } = spellings.get(each);
  if (names.includes(wanted)) return 6;
  if (names[0].startsWith(wanted)) return 5;
  if (names.some((name) => name.startsWith(wanted))) return 4;
  if (words.some((word) => word.startsWith(wanted))) return 3;
  return names.some((name) => name.includes(wanted)) ? 2 : 0;
}
