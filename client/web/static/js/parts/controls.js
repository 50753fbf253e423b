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
 * The box that is being typed in: its text, the value that this gives, and the value from before the typing.
 * @type {{ name: unknown, text: string, value: any, before: any } | null}
 */
let typing = null;

/**
 * A box whose value follows the typing: what `read` makes of the text, or undefined once it is empty. While `read`
 * refuses the text, the value is the one from before. `set` is given the same gesture until the box is left.
 * @template T @param {string} label @param {T} value @param {Props} props `title` says what it takes, and `name` tells it from another with its label
 * @param {(typed: string) => T | undefined} read @param {(value: T | undefined, gesture: object) => unknown} set
 */
export function textBox(label, value, props, read, set) {
  const { name = label } = props;
  value ??= undefined;
  if (typing?.name === name && typing.value !== value) typing = null; // it was changed some other way, as by undo
  const own = typing?.name === name ? typing : null;
  /** @param {string} text */
  const isRefused = (text) => Boolean(text.trim()) && read(text) === undefined;
  /** @type {Handler} */
  const oninput = ({ target: { value: text } }) => {
    if (typing?.name !== name) typing = { name, text, value, before: value };
    Object.assign(typing, { text, value: isRefused(text) ? typing.before : text.trim() ? read(text) : undefined });
    set(typing.value, typing);
    update({});
  };
  const onblur = () => {
    if (own && isRefused(own.text)) toast(t("refusedValue", { label, typed: own.text, takes: props.title }));
    typing = null;
    update({});
  };
  return h(
    "label",
    { class: "box" },
    h("span", null, label),
    h("input", {
      ...props,
      value: own?.text ?? value ?? "",
      "aria-invalid": Boolean(own && isRefused(own.text)),
      autocomplete: "off",
      oninput,
      onblur,
    }),
  );
}

/**
 * A text box, as one for numbers drops the full-width digits of a Chinese keyboard.
 * @param {string} label
 * @param {number | undefined} value
 * @param {number[]} range
 * @param {(value: number | undefined, gesture: object) => unknown} set
 * @param {Props} [more]
 */
export function numberBox(label, value, [min, max], set, more = {}) {
  /** @param {string} typed */
  const read = (typed) => {
    const number = Number(typed.normalize("NFKC").replace("−", "-"));
    return Number.isInteger(number) && number >= min && number <= max ? number : undefined;
  };
  /** @type {Handler} */
  const onkeydown = (event) => {
    const step = { ArrowUp: 1, ArrowDown: -1 }[String(event.key)];
    if (!step) return;
    event.preventDefault();
    set(Math.min(max, Math.max(min, (value ?? (Number(more.placeholder) || 0)) + step)), {});
  };
  // A phone's number pad has no minus.
  const props = {
    inputmode: min < 0 ? "text" : "numeric",
    placeholder: "–",
    title: t("range", { min, max }),
    onkeydown,
  };
  return textBox(label, value, { ...props, ...more }, read, set);
}

/**
 * A box and its button, which sends the text.
 * @param {{ label: string, hint: string, button: string, value: string }} form @param {(text: string) => unknown} send
 */
export function askingForm({ label, hint, button, value }, send) {
  /** @type {Handler} */
  const onsubmit = (event) => {
    event.preventDefault();
    send(event.target.elements[0].value.trim());
  };
  return h(
    "form",
    { class: "ask", onsubmit },
    h("input", { value, placeholder: hint, "aria-label": label, autocomplete: "off", spellcheck: "false" }),
    h("button", { class: "fix" }, button),
  );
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
