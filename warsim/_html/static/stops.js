/** The slider under a page's picture. Each stop's sections come with the page, so it never waits. */

import { all, fragment, one } from "./dom.js";
import { morph } from "./morph.js";

/** @param {HTMLElement} tick @returns {[string, string][]} Each section's name and HTML. */
const sectionsOf = (tick) => Object.entries(JSON.parse(tick.dataset.sections ?? "{}"));

/** @param {string} name */
const section = (name) => one(document, `[data-section="${name}"]`);

// The style sheets read two classes from here. Asking with `:has` instead slows every redraw.
const { classList } = document.documentElement;

/** Show the stop that the handle is at, if the page has such a slider. */
export function showStop() {
  const slider = one(document, ".stops");
  if (!slider) return classList.remove("stop-moved");
  const rail = /** @type {HTMLInputElement} */ (one(slider, "input"));
  const ticks = all(slider, "[data-sections]"), chosen = ticks[rail.valueAsNumber];
  for (const [name, html] of sectionsOf(chosen)) morph(section(name), fragment(html));
  for (const tick of ticks) tick.dataset.state = tick === chosen ? "chosen" : "";
  rail.ariaValueText = chosen.textContent;
  classList.toggle("stop-moved", rail.value !== rail.defaultValue);
  const fullView = /** @type {HTMLAnchorElement | undefined} */ (one(document, ".full-view"));
  if (fullView) fullView.search = chosen.dataset.query ?? "";
}

/** Give each section the height of its tallest stop, so that the slider stays under the finger. */
export function reserveHeights() {
  classList.toggle("has-stops", Boolean(one(document, ".stops")));
  /** @type {Map<string, HTMLElement[]>} */
  const samples = new Map();
  for (const [name, html] of all(document, ".stops [data-sections]").flatMap(sectionsOf)) {
    const sample = Object.assign(document.createElement("div"), { className: "sample" });
    sample.append(fragment(html));
    section(name).append(sample);
    samples.set(name, [...samples.get(name) ?? [], sample]);
  }
  for (const [name, ofSection] of samples) {
    const tallest = Math.max(...ofSection.map((sample) => sample.offsetHeight));
    document.body.style.setProperty(`--tallest-${name}`, `${tallest}px`);
  }
  for (const sample of [...samples.values()].flat()) sample.remove();
}
