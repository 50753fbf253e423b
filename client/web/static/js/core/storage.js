// What the browser remembers. The prefix is the format's version.

const PREFIX = "hexcoach/1/";
const unsaved = new Map(); // stands in where storage is full or switched off

/** @param {string} name */
export function recall(name) {
  if (unsaved.has(name)) return unsaved.get(name);
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name));
  } catch {
    return null;
  }
}

/** @param {string} name @param {unknown} value */
export function remember(name, value) {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}

/** @param {string} name */
export function forget(name) {
  unsaved.delete(name);
  if (namesUnder(name).length) localStorage.removeItem(PREFIX + name);
}

/** @param {string} start */
export function namesUnder(start) {
  try {
    const stored = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return stored.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
