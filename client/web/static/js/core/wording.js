// Labels in the page's language.

import { state } from "./store.js";

export const grouped = new Intl.NumberFormat("en").format;

/**
 * The function that words a table of [English, Chinese] labels.
 * In a label, "{name}" is a value, and "{n|game|games}" is the word for one or for many.
 * @template {Record<string, string[]>} Labels @param {Labels} labels
 * @returns {(key: keyof Labels, values?: object) => string}
 */
export const translator =
  (labels) =>
  (key, values = {}) =>
    labels[key][state.lang === "zh" ? 1 : 0].replace(/\{(\w+)(?:\|(.*?)\|(.*?))?\}/g, (_, name, one, many) => {
      const value = Reflect.get(values, name);
      if (one !== undefined) return value === 1 ? one : many;
      return typeof value === "number" ? grouped(value) : value;
    });
