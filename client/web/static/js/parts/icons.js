// Line icons on a 24 by 24 grid.

import { h } from "../core/dom.js";

/** @type {Record<string, string>} */
const PATHS = {
  undo: "M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
  redo: "m15 14 5-5-5-5M20 9H10a6 6 0 0 0 0 12h3",
  history: "M4 12a8 8 0 1 0 2.5-5.8M4 4v4h4M12 8v4l3 2",
  pencil: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  close: "M6 6l12 12M18 6 6 18",
  paste: "M12 4v11m-4-4 4 4 4-4M5 15v5h14v-5",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  text: "M5 6h14M5 12h14M5 18h9",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M20 20l-4.8-4.8",
  help: "M9 9a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1.2-1.5 2.4M12 18v.1",
  data: "M4 6c0-4 16-4 16 0s-16 4-16 0v12c0 4 16 4 16 0V6M4 12c0 4 16 4 16 0",
  plus: "M12 5v14M5 12h14",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  carry: "M20 4h-4l-8 9 3 3 9-8zM6 12l6 6M8.5 15.5 4 20",
  tank: "M12 3 5 6v6c0 4 3 7 7 9 4-2 7-5 7-9V6z",
  bow: "M6 3c9 1 14 6 15 15M6 3l15 15M4 20 18 6M4 16v4h4",
  rod: "M4 20l9-9M16.5 3.5l1.3 2.7 2.7 1.3-2.7 1.3-1.3 2.7-1.3-2.7-2.7-1.3 2.7-1.3z",
  tear: "M12 3c3 4.5 6 7.5 6 11.5a6 6 0 0 1-12 0C6 10.5 9 7.5 12 3z",
  vest: "M8 4 4 7l2 5v8h12v-8l2-5-4-3c-1 3-7 3-8 0zM12 10v10",
  cloak: "M9 4h6l5 16c-3-2-5-2-8 0-3-2-5-2-8 0zM9 4l3 4 3-4",
  belt: "M2 9h6M2 15h6M16 9h6M16 15h6M8 7h8v10H8zM12 12h4",
  glove: "M8 21v-4l-3-5 2-1 2 2V5h9v11l-1 1v4zM12 5v5M15 5v5",
  spatula: "M4 20l7-7M9 11l7-8 5 5-8 7zM13 11l4-4",
  pan: "M3 21l6.5-6.5M14 4a6 6 0 1 0 0 12 6 6 0 0 0 0-12",
};

/** @param {string} name */
export const icon = (name) =>
  h("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: PATHS[name] }));
