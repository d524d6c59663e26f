/** Zooming a chart of lengths, by its buttons or by a drag. The link follows, and rebins the bars. */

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

  /** @param {number[]} [range] */
  function show(range) {
    asked = range?.map((end) => Math.max(Math.round(end), 1));
    const [from, to] = asked ?? ["auto", "auto"];
    host.set({ from, to });
    mark(!!asked);
    redraw();
  }

  /** @param {boolean} isZoomed */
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
 * Where the first series is highest between two lengths, or else their middle.
 * @param {Trace[]} traces
 * @param {number} from
 * @param {number} to
 */
function peak([{ x, y }], from, to) {
  const inside = [...x.keys()].filter((at) => from <= x[at] && x[at] <= to);
  return x[inside.sort((one, other) => y[other] - y[one])[0]] ?? (from + to) / 2;
}
