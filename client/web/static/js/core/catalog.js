// The units, traits and items of the board's set.

import { lookup } from "./lookup.js";
import { state } from "./store.js";
import { table } from "./table.js";

export const ITEM_KINDS = ["component", "completed", "emblem", "artifact", "radiant", "special"];

/** @type {Partial<Wire.SetCatalog> & { found?: Wire.SetCatalog, byId: Map<string, Entry> }} */
let indexed = { set: null, sets: [], units: [], traits: [], items: [], byId: new Map() };

export function catalog() {
  const own = lookup("catalog", { type: "catalog", set: table().board.set });
  // A board from a set that has gone must still be able to leave it.
  const found = (own.error ? lookup("newest", { type: "catalog" }) : own).reply?.catalog;
  if (found && found !== indexed.found) indexed = arranged(found);
  return indexed;
}

// Sorted here, as only the browser knows Chinese alphabetical order.
/** @param {Wire.SetCatalog} found */
function arranged(found) {
  const collator = new Intl.Collator(state.lang);
  /** @param {Entry[]} entries @param {(entry: Entry) => number} rank */
  const sorted = (entries, rank) => entries.toSorted((a, b) => rank(a) - rank(b) || collator.compare(a.name, b.name));
  return {
    ...found,
    found,
    units: sorted(found.units, ({ summon, cost }) => (summon ? 99 : cost)),
    traits: sorted(found.traits, () => 0),
    items: sorted(found.items, ({ kind }) => ITEM_KINDS.indexOf(kind)),
    byId: new Map([...found.units, ...found.traits, ...found.items].map((each) => [each.id, each])),
  };
}

export const currentSet = () => state.board.set ?? indexed.set;

/** @param {string} id @returns {Entry} */
export function entry(id) {
  return (
    indexed.byId.get(id) ?? {
      id,
      name: table().report?.names?.[id] ?? id,
      aliases: [],
      traits: [],
      tiers: [],
      recipe: [],
      cost: 0,
      unknown: Boolean(indexed.found),
    }
  );
}

/** @param {string} id */
export const nameOf = (id) => entry(id).name;
