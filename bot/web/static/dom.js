/** Finding elements, and changing them to match the server's HTML. */

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

/**
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
export function all(selector) {
  return [...document.querySelectorAll(selector)].filter((element) => element instanceof HTMLElement);
}

export function sheet() {
  return /** @type {HTMLDialogElement} */ (byId("sheet"));
}

/**
 * An element that is still wanted is kept, with its focus and its motion.
 * @param {Element} region
 * @param {string} html
 */
export function fill(region, html) {
  const wanted = document.createElement("template");
  wanted.innerHTML = html;
  matchChildren(region, wanted.content);
}

/**
 * A button that would send something else is another button, so a press that began on the old one is lost.
 * @param {Node} node
 */
function identity(node) {
  if (!(node instanceof HTMLElement)) return node.nodeName;
  return `${node.nodeName} ${node.dataset.key ?? node.dataset.send ?? node.dataset.draw ?? ""}`;
}

/**
 * @param {Element} parent
 * @param {Node} wanted
 */
function matchChildren(parent, wanted) {
  const spare = [...parent.childNodes];
  const children = [...wanted.childNodes].map((child) => {
    const place = spare.findIndex((old) => identity(old) === identity(child));
    return place < 0 ? child : match(spare.splice(place, 1)[0], child);
  });
  for (const old of spare) old.remove();
  children.forEach((child, place) => {
    if (parent.childNodes[place] !== child) parent.insertBefore(child, parent.childNodes[place] ?? null);
  });
}

/**
 * @param {ChildNode} old
 * @param {ChildNode} wanted
 */
function match(old, wanted) {
  if (!(old instanceof Element && wanted instanceof Element)) {
    if (old.nodeValue !== wanted.nodeValue) old.nodeValue = wanted.nodeValue;
    return old;
  }
  for (const name of old.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  matchChildren(old, wanted);
  return old;
}
