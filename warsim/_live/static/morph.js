/** Updating a page in place, so that focus, scrolling and a click in progress survive. */

/** Attributes that the browser or a script sets, and that new content must leave alone. */
const KEPT = new Set(["open", "data-state"]);
/** Elements that differ in one of these are different things. */
const IDENTITY = ["data-key", "data-scene", "data-page", "data-setting", "type"];

/**
 * Make the children of `target` like those of `source`, which gives up its own.
 * @param {Element} target
 * @param {ParentNode} source
 */
export function morph(target, source) {
  const wanted = [...source.childNodes];
  wanted.forEach((node, index) => {
    const old = target.childNodes[index];
    if (!old) target.append(node);
    else if (old instanceof Element && node instanceof Element && isSamePart(old, node)) {
      copyAttributes(old, node);
      // A scene draws its own children.
      if (!node.hasAttribute("data-scene")) morph(old, node);
    } else if (!old.isEqualNode(node)) old.replaceWith(node);
  });
  while (target.childNodes.length > wanted.length) target.lastChild?.remove();
}

/**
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
