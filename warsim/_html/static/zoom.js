/** Zooms a chart of lengths by buttons or by a drag, and sets the link's `from` and `to`. */

import { onClick, one } from "./dom.js";
import { host } from "./host.js";

const FACTOR = 6, NARROWEST = 10;

/**
 * @typedef {{name?: string, x: number[], y: number[]}} Trace
 * @typedef {{data: Trace[], layout: any, zooms: boolean, zoomed: boolean}} Figure
 */

/**
 * @param {HTMLElement} scene
 * @param {() => void} redraw
 */
export function zoom(scene, redraw) {
  const frame = /** @type {HTMLElement} */ (scene.parentElement);
  /** @type {Figure} */
  let figure;
  /** @type {number[] | undefined} The rounds asked for, until the server has drawn them. */
  let asked;

  /**
   * Zoom to this range of rounds, or out if there is none.
   * @param {number[]} [range]
   */
  function show(range) {
    asked = range?.map((end) => Math.max(Math.round(end), 1));
    const [from, to] = asked ?? ["auto", "auto"];
    host.set({ from, to });
    mark(!!asked);
    redraw();
  }

  /**
   * Show the buttons that suit a zoomed or a whole chart.
   * @param {boolean} isZoomed
   */
  function mark(isZoomed) {
    const buttons = one(frame, ".zoom");
    if (!buttons) return;
    if (!isZoomed && buttons.contains(document.activeElement)) one(buttons, "button").focus();
    buttons.dataset.state = isZoomed ? "zoomed" : "";
  }

  onClick("[data-zoom]", ({ dataset: { zoom } }) => {
    if (!scene.isConnected) return;
    const [from, to] = asked ?? figure.layout.xaxis.range;
    if (zoom === "out") return show();
    let width = to - from, start = from + (zoom === "left" ? -width : width) / 2;
    if (zoom === "in") {
      width = Math.min(width, Math.max(Math.floor(width / FACTOR), NARROWEST));
      start = Math.min(Math.max(peak(figure.data, from, to) - width / 2, from), to - width);
    }
    start = Math.max(start, 1);
    show([start, start + width]);
  }, frame);

  return {
    local: () => asked,
    /** @param {Figure} next */
    update(next) {
      figure = next;
      if (!host.busy()) asked = undefined;
      mark(figure.zoomed || !!asked);
    },
    /** @param {any} change What Plotly reports. */
    dragged(change) {
      const range = [0, 1].map((end) => change[`xaxis.range[${end}]`]);
      if (!figure.zooms) return;
      if (range[0] + 1 < range[1] && range[1] > 2) show(range);
      else if (change["xaxis.autorange"]) show();
    },
  };
}

/**
 * Return the length in this range at which the first series is highest, or else the middle.
 * @param {Trace[]} traces
 * @param {number} from
 * @param {number} to
 */
function peak([{ x, y }], from, to) {
  const inside = [...x.keys()].filter((at) => from <= x[at] && x[at] <= to);
  return x[inside.sort((one, other) => y[other] - y[one])[0]] ?? (from + to) / 2;
}
