// Making elements, and keeping them in step with a list. Text only ever becomes a text node.

/** @typedef {Node | string | false | null | undefined} Child */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {Child[]} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  fill(element, ...children);
  return element;
}

/** @type {(element: Element, ...children: Child[]) => void} */
export function fill(element, ...children) {
  element.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
}

/** @type {<E extends HTMLElement | SVGElement>(element: E, tone: string) => E} */
export function toned(element, tone) {
  element.dataset.tone = tone;
  return element;
}

/** A screen reader would read out a text that is only set again. @type {(element: Element, text: string) => void} */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** Line icons take the colour of the text around them. @param {string | null | undefined} name */
export function art(name) {
  if (!name) return undefined;
  if (!name.startsWith("table/icon-"))
    return Object.assign(make("img", "art"), { src: `art/${name}`, alt: "" });
  const icon = make("span", "art icon");
  icon.style.setProperty("--shape", `url("art/${name}")`);
  return icon;
}

/** @type {WeakMap<Element, unknown>} */
const sources = new WeakMap();

/**
 * Gives the parent a child for each item. One that has a child keeps it, so that a finger or the focus stays on it.
 * @template Source
 * @param {Element} parent
 * @param {Source[]} items
 * @param {(item: Source) => Element} draw
 */
export function keep(parent, items, draw) {
  const spare = new Map([...parent.children].map((child) => [sources.get(child), child]));
  const children = items.map((item) => {
    const child = spare.get(item) ?? draw(item);
    spare.delete(item);
    sources.set(child, item);
    return child;
  });
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}
