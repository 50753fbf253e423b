// Small controls that several panels use.

import { h } from "../core/dom.js";
import { toast, update } from "../core/store.js";
import { t } from "../strings.js";
import { icon } from "./icons.js";

/** @param {string} name @param {string} label @param {Handler} onclick @param {Props} [props] */
export function iconButton(name, label, onclick, props) {
  return h(
    "button",
    { class: "icon-button", type: "button", "aria-label": label, title: label, onclick, ...props },
    icon(name),
  );
}

/**
 * `options` are [value, label] pairs.
 * @param {string} label
 * @param {unknown} value
 * @param {unknown[][]} options
 * @param {(value: string) => unknown} choose
 * @param {Props} [props]
 */
export function select(label, value, options, choose, props) {
  return h(
    "select",
    {
      "aria-label": label,
      title: label,
      value: String(value ?? ""),
      onchange: ({ target }) => choose(target.value),
      ...props,
    },
    options.map(([each, text]) => h("option", { value: String(each) }, text)),
  );
}

/**
 * A box that reports each value that `read` accepts as it is typed, and undefined once emptied.
 * @template T @param {string} label @param {T} value @param {Props} props
 * @param {(typed: string) => T | undefined} read @param {(value?: T) => unknown} set
 */
export function textBox(label, value, props, read, set) {
  /** @type {Handler} */
  const oninput = ({ target }) => {
    const blank = !target.value.trim() && !target.validity.badInput;
    const typed = blank ? undefined : read(target.value);
    target.ariaInvalid = !blank && typed === undefined;
    if (blank || typed !== undefined) set(typed);
  };
  /** @type {Handler} */
  const onblur = ({ target }) => Object.assign(target, { value: value ?? "", ariaInvalid: false });
  return h(
    "label",
    { class: "box" },
    h("span", null, label),
    h("input", { ...props, value: value ?? "", autocomplete: "off", oninput, onblur }),
  );
}

/**
 * @param {string} label
 * @param {number | undefined} value
 * @param {number[]} range
 * @param {(value?: number) => unknown} set
 * @param {string | number} [placeholder]
 */
export function numberBox(label, value, [min, max], set, placeholder = "–") {
  /** @param {string} typed */
  const read = (typed) => (Number.isInteger(+typed) && +typed >= min && +typed <= max ? +typed : undefined);
  return textBox(label, value, { type: "number", min, max, placeholder }, read, set);
}

/**
 * Props that light these units up on the board while the mouse is here.
 * @param {string[]} units @returns {Props}
 */
export function lighting(units) {
  return {
    onpointerenter: ({ pointerType }) => pointerType === "mouse" && update({ lit: units }),
    onpointerleave: () => update({ lit: [] }),
  };
}

/** @param {string} text @param {string} done */
export async function copy(text, done) {
  try {
    await navigator.clipboard.writeText(text);
    toast(done);
  } catch {
    prompt(t("copyByHand"), text);
  }
}
