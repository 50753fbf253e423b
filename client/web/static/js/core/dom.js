// Views are plain descriptions, patched into the page in place so that focus, scrolling and drags survive.
// Strings only ever become text nodes: nothing here parses markup.

const SVG = "http://www.w3.org/2000/svg";
/** @type {Props} */
const NO_PROPS = {};

/** @param {string} tag @param {Props | null} props @param {...unknown} children @returns {View} */
export function h(tag, props, ...children) {
  return { tag, props: props ?? NO_PROPS, children: children.flat(Infinity).map(asView) };
}

/** @param {View} view @param {string} key @returns {View} */
export const withKey = (view, key) => ({ ...view, props: { ...view.props, key } });

/** @param {Element} parent @param {View[]} views */
export function patch(parent, views) {
  // Most updates keep the shape of the page, and need no matching up.
  /** @param {View} view @param {number} index */
  const same = (view, index) => alike(parent.childNodes[index].view, view);
  if (views.length === parent.childNodes.length && views.every(same)) {
    for (const [index, view] of views.entries()) refresh(parent.childNodes[index], view);
    return;
  }
  const unused = new Map([...parent.childNodes].map((node, index) => [identity(node.view, index), node]));
  const nodes = views.map((view, index) => {
    const name = identity(view, index);
    const node = unused.get(name) ?? create(view, parent);
    unused.delete(name);
    return refresh(node, view);
  });
  const kept = new Set(nodes);
  for (const node of [...parent.childNodes]) if (!kept.has(node)) node.remove();
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/**
 * `draw`, which hands back the same view, one that `patch` skips, for as long as its arguments stay the same.
 * @template {unknown[]} Given @param {(...given: Given) => View} draw @returns {(...given: Given) => View}
 */
export function memo(draw) {
  /** @type {{ given: Given, view: View }} */
  let last;
  return (...given) => {
    if (given.length !== last?.given.length || given.some((each, index) => each !== last.given[index]))
      last = { given, view: draw(...given) };
    return last.view;
  };
}

/**
 * The truthy names, as a class attribute.
 * @param {...unknown} names
 */
export const classes = (...names) => names.filter(Boolean).join(" ");

// A child that is left out keeps its place as empty text, so that its siblings are not rebuilt.
/** @param {any} child @returns {View} */
function asView(child) {
  if (child?.tag) return child;
  return { text: child === null || child === undefined || child === false ? "" : String(child) };
}

/** @param {View} a @param {View} b */
const alike = (a, b) => a?.tag === b.tag && a.props?.key === b.props?.key;
/** @param {View} view @param {number} index */
const identity = (view, index) => `${view?.tag}/${view?.props?.key ?? index}`;

/** @param {View} view @param {Element} parent */
function create({ tag }, parent) {
  if (!tag) return document.createTextNode("");
  return tag === "svg" || parent.namespaceURI === SVG
    ? document.createElementNS(SVG, tag)
    : document.createElement(tag);
}

/** @param {any} node @param {View} view */
function refresh(node, view) {
  const before = node.view;
  node.view = view;
  if (before === view) return node;
  if (!view.tag) {
    if (before?.text !== view.text) node.data = view.text;
    return node;
  }
  patch(node, view.children);
  const old = before?.props ?? NO_PROPS;
  for (const name in old) if (!(name in view.props)) assign(node, name, null);
  for (const name in view.props) if (view.props[name] !== old[name]) assign(node, name, view.props[name], old[name]);
  if (view.tag === "select" && node.value !== view.props.value) node.value = view.props.value;
  return node;
}

/** @param {any} node @param {string} name @param {any} value @param {any} [old] */
function assign(node, name, value, old) {
  if (name === "key") return;
  if (name === "vars") {
    for (const each in { ...old, ...value }) {
      if (value?.[each] !== old?.[each]) node.style.setProperty(`--${each}`, value?.[each] ?? null);
    }
  } else if (name.startsWith("on")) node[name] = value;
  else if (name === "value" && node.tagName === "INPUT" && node.value === String(value))
    return; // writing it would end an input method's composition
  else if (name === "value" || name === "checked") node[name] = value ?? "";
  else if (value === null || value === undefined || (value === false && !name.startsWith("aria-")))
    node.removeAttribute(name);
  else node.setAttribute(name, value);
}
