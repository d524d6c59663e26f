/** Small helpers for the DOM and for SVG. */

/**
 * @param {ParentNode} parent
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
export const all = (parent, selector) => /** @type {HTMLElement[]} */ ([
  ...parent.querySelectorAll(selector),
]);

/**
 * Return the first element that matches, typed as if there always is one.
 * @param {ParentNode} parent
 * @param {string} selector
 */
export const one = (parent, selector) => all(parent, selector)[0];

/**
 * Parse HTML into nodes that are not yet part of the page.
 * @param {string} innerHTML
 */
export const fragment = (innerHTML) =>
  Object.assign(document.createElement("template"), { innerHTML }).content;

/**
 * Handle clicks on whatever matches, now or after the page has changed.
 * @param {string} selector
 * @param {(element: HTMLElement, event: MouseEvent) => void} handle
 * @param {Document | HTMLElement} [within]
 */
export function onClick(selector, handle, within = document) {
  within.addEventListener("click", (event) => {
    const found = event.target instanceof Element && event.target.closest(selector);
    if (found instanceof HTMLElement) handle(found, /** @type {MouseEvent} */ (event));
  });
}

/**
 * Return one SVG element as text. Nothing is escaped.
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 * @param {string | number} [inside]
 */
export function tag(name, attributes, inside = "") {
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${value}"`);
  return `<${name}${pairs.join("")}>${inside}</${name}>`;
}

/** @typedef {{width: number, height: number, em: number}} Size In pixels. `em` is the font size. */

/** @type {Size} The size at which a drawing is saved as a picture. */
export const PAPER = { width: 1000, height: 500, em: 20 };

/**
 * @param {HTMLElement} element
 * @returns {Size}
 */
export const sizeOf = (element) => ({
  width: element.clientWidth,
  height: element.clientHeight,
  em: parseFloat(getComputedStyle(element).fontSize),
});

/**
 * Wrap SVG elements in an `svg` of this size. It shrinks with its box, so none of it is cut off.
 * @param {Size} size
 * @param {string} inside
 */
export const drawing = ({ width, height, em }, inside) =>
  tag("svg", { width, height, viewBox: `0 0 ${width} ${height}`, "font-size": em }, inside);

const ruler = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);

/**
 * @param {string} text
 * @param {string} font
 */
export const textWidth = (text, font) => Object.assign(ruler, { font }).measureText(text).width;

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * Return an SVG text element, centred on this point.
 * @param {number} x
 * @param {number} y
 * @param {string | number} words
 * @param {Record<string, string | number>} [attributes]
 */
export const label = (x, y, words, attributes = {}) =>
  tag(
    "text",
    { x, y, dy: "0.35em", fill: "currentColor", "text-anchor": "middle", ...attributes },
    words,
  );

/**
 * Return one of the charts' named colours, such as "even".
 * @param {string} name
 */
export const colour = (name) =>
  getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();

/**
 * Format a number with commas between thousands.
 * @param {number} number
 */
export const grouped = (number) => number.toLocaleString("en-US");

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/**
 * Return evenly spaced round numbers for an axis from 0 to `top`, about `most` of them at most.
 * @param {number} top
 * @param {number} most
 */
export function ticks(top, most) {
  const rough = Math.max(top / most, 1), power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  return Array.from({ length: Math.floor(top / step) + 1 }, (_, index) => index * step);
}

/**
 * Call `frame` on each animation frame with the share of the time that has passed, up to 1.
 * If the visitor prefers reduced motion, it is called just once, with 1.
 * @param {number} seconds
 * @param {(share: number) => void} frame
 * @returns {() => void} Stops it.
 */
export function animate(seconds, frame) {
  const still = prefersReducedMotion();
  const started = performance.now();
  let request = 0;
  const step = () => {
    const share = still ? 1 : Math.min((performance.now() - started) / 1000 / seconds, 1);
    if (share < 1) request = requestAnimationFrame(step);
    frame(share);
  };
  step();
  return () => cancelAnimationFrame(request);
}

/**
 * @param {string} name
 * @param {Blob} blob
 */
export function saveFile(name, blob) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { download: name, href }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
