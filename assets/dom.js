// Views are plain values. Drawing one changes only what differs, so the focus and the caret stay where they are.

/** @typedef {{tag: string, props: Record<string, any>, children: Child[]}} View */
/** @typedef {View | string | false | null | undefined} Child */

/** @type {() => Child} */
let top = () => null;
/** @type {Child[]} */
let drawn = [];

/**
 * An element. One with a `key` follows it to a new place among its siblings. `fill` is called once on each new one.
 * @param {string} tag
 * @param {Record<string, any>} props
 * @param {...(Child | Child[])} children
 * @returns {View}
 */
export const h = (tag, props, ...children) => ({ tag, props, children: children.flat() });

/**
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Record<string, any>} [props]
 */
export const button = (label, onclick, props) => h("button", { type: "button", onclick, ...props }, label);

/**
 * @param {[value: string, label: string][]} options
 * @param {string} value
 * @param {(value: string) => unknown} choose
 * @param {Record<string, any>} [props]
 */
export function select(options, value, choose, props) {
  const onchange = (/** @type {Event} */ event) => choose(typed(event));
  return h(
    "select",
    { value, onchange, ...props },
    options.map(([value, label]) => h("option", { value }, label)),
  );
}

/** @param {Event} event */
export const typed = (event) => /** @type {HTMLInputElement} */ (event.target).value;

/** @param {() => Child} view The whole page. */
export function mount(view) {
  top = view;
  redraw();
}

let isDrawing = false;

export function redraw() {
  // Removing a focused element fires events in the middle of drawing.
  if (isDrawing) return void queueMicrotask(redraw);
  const before = drawn;
  drawn = [top()];
  isDrawing = true;
  patch(/** @type {HTMLElement} */ (document.getElementById("app")), before, drawn);
  isDrawing = false;
}

/**
 * Draws, and then puts the focus somewhere.
 * @param {string} selector
 * @param {ScrollLogicalPosition} [block] Where on the screen it goes.
 */
export function focus(selector, block = "nearest") {
  redraw();
  /** @type {HTMLElement | null} */
  const element = document.querySelector(selector);
  element?.focus({ preventScroll: true });
  element?.scrollIntoView({ block });
}

/**
 * @param {HTMLElement} parent
 * @param {Child[]} before
 * @param {Child[]} after
 */
function patch(parent, before, after) {
  const nodes = [...parent.childNodes].slice(0, before.length);
  const places = new Map(before.map((child, index) => [identity(child, index), index]));
  const wanted = after.map((child, index) => {
    const place = places.get(identity(child, index)) ?? -1;
    places.delete(identity(child, index));
    return nodeFor(child, before[place], nodes[place]);
  });
  const kept = new Set(wanted);
  for (const node of nodes) if (!kept.has(node)) node.remove();
  let next = parent.firstChild;
  for (const node of wanted) {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/**
 * @param {Child} child
 * @param {number} index
 */
function identity(child, index) {
  if (!child || typeof child === "string") return `text at ${index}`;
  return child.props.key === undefined ? `${child.tag} at ${index}` : `${child.tag} key ${child.props.key}`;
}

/**
 * @param {Child} child
 * @param {Child} old
 * @param {ChildNode | undefined} node What was drawn for `old`.
 * @returns {ChildNode}
 */
function nodeFor(child, old, node) {
  if (!child || typeof child === "string") return node && (child || "") === (old || "") ? node : new Text(child || "");
  const element = /** @type {HTMLElement} */ (node ?? document.createElement(child.tag));
  update(element, node ? /** @type {View} */ (old) : h("", {}), child);
  if (!node) child.props.fill?.(element);
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {View} old
 * @param {View} view
 */
function update(element, old, view) {
  patch(element, old.children, view.children);
  for (const name in { ...old.props, ...view.props }) {
    const value = view.props[name];
    const isLive = view.tag !== "option" && view.tag !== "button" && (name === "value" || name === "checked");
    if (name.startsWith("on")) {
      // A handler that returned false would cancel its event.
      Reflect.set(element, name, value && ((/** @type {Event} */ event) => void value(event)));
    } else if (isLive) {
      if (Reflect.get(element, name) !== value) Reflect.set(element, name, value);
    } else if (value !== old.props[name] && name !== "key" && name !== "fill") {
      if (value === undefined || value === false) element.removeAttribute(name);
      else element.setAttribute(name, value === true ? "" : value);
    }
  }
}
