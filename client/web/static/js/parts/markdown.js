// The little Markdown that coaching text uses. Links, images and HTML stay as the text that they are.

import { h } from "../core/dom.js";

const LIST_ITEM = /^\s*(?:[-*+]|(\d+)[.)])\s+(.*)/;
const RULE = /^\s*([-*_])(\s*\1){2,}\s*$/;
const TABLE_RULE = /^[\s|:-]+$/;

/** @param {string} text */
export function markdown(text) {
  /** @type {{ tag: string, children: unknown[] }[]} */
  const blocks = [];
  let open = false;
  /** @param {string} tag @param {unknown} child */
  const extend = (tag, child) => {
    if (!open || blocks.at(-1).tag !== tag) blocks.push({ tag, children: [] });
    blocks.at(-1).children.push(child);
    open = true;
  };
  for (const line of text.split("\n")) {
    const heading = line.match(/^#{1,6}\s+(.*)/);
    const item = line.match(LIST_ITEM);
    if (RULE.test(line)) open = false;
    else if (heading) extend("h3", inline(heading[1]));
    else if (item) extend(item[1] ? "ol" : "ul", h("li", null, inline(item[2])));
    else if (line.startsWith("|")) extend("table", !TABLE_RULE.test(line) && row(line));
    else if (line.trim()) extend("p", [inline(line), "\n"]);
    if (heading || !line.trim()) open = false;
  }
  return blocks.map(({ tag, children }) => h(tag, null, children));
}

/**
 * The daemon's plain messages, which mark only commands.
 * @param {string} text
 */
export const withCode = (text) =>
  text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? h("code", null, part) : part));

/** @param {string} line */
const row = (line) =>
  h(
    "tr",
    null,
    line
      .trim()
      .replace(/^\||\|$/g, "")
      .split("|")
      .map((cell) => h("td", null, inline(cell))),
  );

/** @param {string} text @returns {unknown[]} */
function inline(text) {
  return text.split(/(\\[^\w\s]|\*\*[^*]+\*\*|\*[^*\s][^*]*\*|`[^`]+`)/).map((part, index) => {
    if (index % 2 === 0) return part;
    if (part[0] === "\\") return part[1];
    if (part[0] === "`") return h("code", null, part.slice(1, -1));
    return part[1] === "*" ? h("strong", null, inline(part.slice(2, -2))) : h("em", null, inline(part.slice(1, -1)));
  });
}
