/** Updates a page in place, so that focus, scrolling and a click in progress survive. */

/** Attributes that the browser or a script sets, and that new content must leave alone. */
const KEPT = new Set(["open", "data-state"]);
/** Elements that differ in one of these are different things. */
const IDENTITY = ["data-key", "data-scene", "data-page", "data-setting", "type"];

/** @type {WeakMap<Node, Node>} What each element was last made from. */
const sources = new WeakMap();

/**
 * Make the children of `target` like those of `source`.
 * @param {Element} target
 * @param {ParentNode} source
 */
export function morph(target, source) {
  source.childNodes.forEach((node, index) => {
    const old = target.childNodes[index];
    if (!old) target.append(copy(node));
    else if (old instanceof Element && node instanceof Element && isSamePart(old, node)) {
      // What has not changed is left alone, since the browser may have translated it.
      if (sources.get(old)?.isEqualNode(node)) return;
      sources.set(old, node);
      copyAttributes(old, node);
      // A scene draws its own children.
      if (!node.hasAttribute("data-scene")) morph(old, node);
    } else if (!old.isEqualNode(node)) old.replaceWith(copy(node));
  });
  while (target.childNodes.length > source.childNodes.length) target.lastChild?.remove();
}

/**
 * Return a deep copy of a node, and remember what each of its parts was made from.
 * @param {Node} node
 */
function copy(node) {
  const made = document.importNode(node);
  if (node instanceof Element) {
    /** @type {Element} */ (made).append(...[...node.childNodes].map(copy));
  }
  sources.set(made, node);
  return made;
}

/**
 * Return whether one element can be updated to become the other, rather than be replaced.
 * @param {Element} one
 * @param {Element} other
 */
function isSamePart(one, other) {
  return one.tagName === other.tagName &&
    IDENTITY.every((name) => one.getAttribute(name) === other.getAttribute(name));
}

/**
 * @param {Element} target
 * @param {Element} source
 */
function copyAttributes(target, source) {
  for (const name of new Set([...target.getAttributeNames(), ...source.getAttributeNames()])) {
    const value = source.getAttribute(name);
    if (KEPT.has(name) || value === target.getAttribute(name)) continue;
    if (value === null) target.removeAttribute(name);
    else target.setAttribute(name, value);
  }
}
