/** A Plotly figure, dressed in the page's font and colours. */

import { host } from "./host.js";
import { zoom } from "./zoom.js";

const GRID = "rgba(128, 128, 128, 0.22)", CLEAR = "rgba(0, 0, 0, 0)";
const TALL_LEGEND = 65;
const CONFIG = { displayModeBar: false, showTips: false, doubleClick: "autosize" };

/**
 * @param {HTMLElement} element
 * @returns {import("./scenes.js").Scene}
 */
export function chart(element) {
  /** @type {any} */
  const plot = element.appendChild(document.createElement("div"));
  /** @type {import("./zoom.js").Figure} */
  let props;
  let listening = false;
  const zooming = zoom(element, draw);

  /**
   * @param {{color: string, family: string, size: number}} font
   * @param {number} width
   * @param {number} height
   */
  function dressed(font, width, height) {
    const { data, layout } = structuredClone(props);
    for (const axis of [layout.xaxis, layout.yaxis]) {
      Object.assign(axis, { gridcolor: GRID, zerolinecolor: GRID, linecolor: GRID });
    }
    // A series that was hidden in the legend stays hidden while more games come in.
    layout.legend.uirevision = data.map((trace) => trace.name).join();
    // A legend that would outgrow its plot scrolls instead.
    layout.legend.maxheight = 0.4 * height;
    if (zooming.local()) layout.xaxis.range = zooming.local();
    // On a phone a drag must scroll the page.
    if (props.zooms && matchMedia("(pointer: fine)").matches) layout.dragmode = "zoom";
    const paper = { paper_bgcolor: CLEAR, plot_bgcolor: CLEAR };
    return { data, layout: { ...layout, ...paper, font, width, height } };
  }

  async function draw() {
    const plotly = await host.plotly();
    const { color, fontFamily, fontSize } = getComputedStyle(element);
    const font = { color, family: fontFamily, size: parseFloat(fontSize) };
    if (!element.clientWidth) return;
    const figure = dressed(font, element.clientWidth, element.clientHeight);
    await plotly.react(plot, { ...figure, config: CONFIG });
    if (!listening) plot.on("plotly_relayout", zooming.dragged);
    listening = true;
    // A legend of many rows gets room of its own.
    const legend = plot.querySelector(".legend .bg")?.getBoundingClientRect().height ?? 0;
    element.dataset.state = legend > TALL_LEGEND ? "tall-legend" : "";
  }

  return {
    update: (next) => zooming.update(props = next),
    draw,
    async picture() {
      const size = { width: 1000, height: 500 };
      const figure = dressed({ color: "#222", family: "sans-serif", size: 15 }, 1000, 500);
      for (const [index, { visible }] of (plot.data ?? []).entries()) {
        if (visible === "legendonly") Object.assign(figure.data[index], { visible: false });
      }
      const options = { format: "svg", imageDataOnly: true, ...size };
      return (await host.plotly()).toImage(figure, options);
    },
  };
}
