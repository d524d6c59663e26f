/** Moves a chart's bars from their old shapes to their new ones. Plotly would just redraw them. */

import { all, animate } from "./dom.js";

const NUMBER = /-?[\d.]+/g;
const MOST_BARS = 600; // more would stutter on a phone

/**
 * The outline of each bar, by series.
 * @param {HTMLElement} plot
 */
export const barShapes = (plot) =>
  all(plot, ".barlayer .trace").map((series) => all(series, ".point path").map(shapeOf));

/** @param {Element} bar */
const shapeOf = (bar) => bar.getAttribute("d") ?? "";

/**
 * Animate the bars that have just been drawn, starting from earlier shapes.
 * @param {HTMLElement} plot
 * @param {string[][]} before What `barShapes` gave.
 * @param {number} seconds
 * @returns {() => void} Stops the animation.
 */
export function glide(plot, before, seconds) {
  const moves = all(plot, ".barlayer .trace").flatMap((series, index) =>
    all(series, ".point path").flatMap((bar, place, bars) => {
      const old = before[index] ?? [], to = shapeOf(bar);
      const from = old[Math.floor(place * old.length / bars.length)]?.match(NUMBER)?.map(Number);
      return from && from.length === to.match(NUMBER)?.length ? [{ bar, from, to }] : [];
    })
  );
  if (!moves.length || moves.length > MOST_BARS) return () => {};
  return animate(seconds, (share) => {
    const eased = share * share * (3 - 2 * share);
    for (const { bar, from, to } of moves) {
      let index = 0;
      const between = (/** @type {string} */ end) =>
        String(from[index++] * (1 - eased) + Number(end) * eased);
      bar.setAttribute("d", to.replace(NUMBER, between));
    }
  });
}
