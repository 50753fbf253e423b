// A small picture of where units stand.

import { HEXES, position } from "../board/arrangement.js";
import { nameOf } from "../core/catalog.js";
import { classes, h } from "../core/dom.js";
import { t } from "../strings.js";
import { costClass, widest } from "./tokens.js";

/** @param {Wire.Hex[]} hexes @param {Wire.Hex[]} marked */
export const miniField = (hexes, marked) =>
  h(
    "div",
    {
      class: "mini-field",
      role: "img",
      "aria-label": hexes
        .map(({ id, row, col }) => `${nameOf(id)}: ${t("hex", { row: row + 1, col: col + 1 })}`)
        .join("; "),
    },
    HEXES.map((hex) => h("span", { vars: position(hex) })),
    hexes.map((hex) =>
      h(
        "span",
        {
          class: classes(costClass(hex.id), marked.includes(hex) && "moves"),
          vars: { ...position(hex), letters: widest(nameOf(hex.id)) },
        },
        nameOf(hex.id),
      ),
    ),
  );
