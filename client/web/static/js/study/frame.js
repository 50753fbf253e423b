// What the modes for reading have in common.

import { h } from "../core/dom.js";
import { select } from "../parts/controls.js";
import { withCode } from "../parts/markdown.js";
import { t } from "../strings.js";

/** @param {Label} name @param {...unknown} content */
export const sheet = (name, ...content) => h("main", { class: `study ${name}-sheet`, "aria-label": t(name) }, content);

/** A titled box, unless it has no content. @param {string} title @param {...unknown} content */
export const part = (title, ...content) =>
  content.flat().some(Boolean) && h("section", { class: "panel part" }, h("h2", { class: "eyebrow" }, title), content);

/** What stands in for an answer that has failed or is on its way. @param {Failure} [error] */
export const pending = (error) =>
  error
    ? h("p", { class: "notice", role: "alert" }, withCode(error.message))
    : h("p", { class: "dim working", role: "status" }, t("thinking"));

/** @param {string[]} lines @param {string} [kind] */
export const paragraphs = (lines, kind) => lines.map((line) => h("p", { class: kind }, withCode(line)));

/** @param {string[]} patches @param {string} chosen empty for the newest @param {(patch: string) => unknown} choose */
export const patchPicker = (patches, chosen, choose) =>
  patches.length > 1 &&
  select(
    t("patch"),
    chosen,
    [["", t("newestPatch")], ["all", t("allPatches")], ...patches.map((each) => [each, each])],
    choose,
  );
