/** Draws a chart with Plotly, in the page's font and colours. */

import { all, PAPER, sizeOf } from "./dom.js";
import { barShapes, glide } from "./glide.js";
import { host } from "./host.js";
import { directLabels } from "./labels.js";
import { zoom } from "./zoom.js";
import { playedSoFar } from "../../_pages/replay/so_far.js";

const GRID = "rgba(128, 128, 128, 0.22)", CLEAR = "rgba(0, 0, 0, 0)";
const TALL_LEGEND = 65;
const GLIDE_SECONDS = 0.45, SLOW_GLIDE_SECONDS = 1.8;
const CONFIG = { displayModeBar: false, showTips: false, doubleClick: "autosize" };

/**
 * @param {HTMLElement} element
 * @returns {import("./scenes.js").Scene}
 */
export function chart(element) {
  /** @type {any} */
  const plot = element.appendChild(document.createElement("div"));
  /**
   * `before` is a figure whose bars turn into this one's when a step of the lesson shows it.
   * @type {import("./zoom.js").Figure & {
   *   ink: string, upTo: number | null, asSaved: any, before?: any,
   * }}
   */
  let props;
  /** @type {[number, number[]] | undefined} The round that a replay is at, and the cards held. */
  let reached;
  let listening = false, frame = 0, onShow = "", stopGlide = () => {};
  let drawing = Promise.resolve();
  const zooming = zoom(element, draw);

  /**
   * Return a copy of the figure with this size, text colour and font.
   * @param {{data: any[], layout: any}} figure
   * @param {import("./dom.js").Size} size
   * @param {string} color
   * @param {string} family
   */
  function themed({ data, layout }, { width, height, em }, color, family) {
    ({ data, layout } = JSON.parse(JSON.stringify({ data, layout }).replaceAll(props.ink, color)));
    for (const axis of [layout.xaxis, layout.yaxis]) {
      Object.assign(axis, { gridcolor: GRID, zerolinecolor: GRID, linecolor: GRID });
    }
    // A legend that would outgrow its plot scrolls instead.
    Object.assign(layout.legend, {
      maxheight: 0.4 * height,
      itemclick: false,
      itemdoubleclick: false,
    });
    if (zooming.local()) layout.xaxis.range = zooming.local();
    // On a phone a drag must scroll the page.
    if (props.zooms && matchMedia("(pointer: fine)").matches) layout.dragmode = "zoom";
    const paper = { paper_bgcolor: CLEAR, plot_bgcolor: CLEAR, width, height };
    return { data, layout: { ...layout, ...paper, font: { color, family, size: em } } };
  }

  /** Queue a redraw. Each waits for the one before it, since its bars move on from there. */
  function draw() {
    // Moving bars take processor time from the games, so only a slider's chart has them.
    const hasSlider = element.matches('.has-stops [data-section="picture"] *');
    drawing = drawing.then(() => render(props, hasSlider ? GLIDE_SECONDS : 0)).catch(reportError);
  }

  /**
   * Draw a figure now, unless it is on show already.
   * @param {{data: any[], layout: any}} source
   * @param {number} seconds How long its bars take to arrive, unless the chart's width has changed.
   */
  async function render(source, seconds) {
    const plotly = await host.plotly(), { color, fontFamily } = getComputedStyle(element);
    if (!element.clientWidth) return;
    const whole = themed(source, sizeOf(element), color, fontFamily);
    const figure = props.upTo
      ? playedSoFar(whole, ...reached ?? [props.upTo, []])
      : labelled(whole);
    const described = JSON.stringify(figure);
    if (described === onShow) return; // and a glide that is under way goes on
    const before = seconds && plot.layout?.width === figure.layout.width ? barShapes(plot) : [];
    onShow = described;
    stopGlide();
    await plotly.react(plot, { ...figure, config: CONFIG });
    if (seconds) stopGlide = glide(plot, before, seconds);
    if (!listening) plot.on("plotly_relayout", zooming.dragged);
    listening = true;
    // So that it can shrink to fit a printed page.
    const box = `0 0 ${whole.layout.width} ${whole.layout.height}`;
    for (const layer of all(plot, ".main-svg")) layer.setAttribute("viewBox", box);
    // A legend of many rows gets room of its own, and keeps it if labels then fit.
    const legend = plot.querySelector(".legend .bg")?.getBoundingClientRect().height ?? 0;
    if (legend > TALL_LEGEND) element.dataset.state = "tall-legend";
  }

  return {
    update(next) {
      if (next.data.length !== props?.data.length) element.dataset.state = "";
      zooming.update(props = next);
    },
    draw,
    restart() {
      if (!props.before) return;
      drawing = drawing.then(() => render(props.before, 0))
        .then(() => render(props, SLOW_GLIDE_SECONDS));
    },
    reach(...place) {
      reached = place;
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(draw);
    },
    async picture() {
      const figure = labelled(themed(props.asSaved ?? props, PAPER, "#222", "sans-serif"));
      const options = { format: "svg", imageDataOnly: true, ...PAPER };
      return (await host.plotly()).toImage(figure, options);
    },
  };
}

/**
 * Return the figure with labels beside its series in place of a legend, if they all fit.
 * @param {{data: any[], layout: any}} figure
 */
function labelled({ data, layout }) {
  const labels = layout.showlegend && directLabels({ data, layout });
  if (!labels) return { data, layout };
  const annotations = [...layout.annotations ?? [], ...labels];
  return { data, layout: { ...layout, annotations, showlegend: false } };
}
