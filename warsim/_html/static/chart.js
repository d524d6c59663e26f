/** A Plotly figure, dressed in the page's font and colours. */

import { host } from "./host.js";

const GRID = "rgba(128, 128, 128, 0.22)", CLEAR = "rgba(0, 0, 0, 0)";
const CONFIG = { displayModeBar: false, showTips: false, doubleClick: "autosize" };

/**
 * @param {HTMLElement} element
 * @returns {import("./scenes.js").Scene}
 */
export function chart(element) {
  /** @type {any} */
  const plot = element.appendChild(document.createElement("div"));
  /** @type {{data: {name?: string}[], layout: any, zooms: boolean}} */
  let props;
  let listening = false;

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
    // On a phone a drag must scroll the page.
    if (props.zooms && matchMedia("(pointer: fine)").matches) layout.dragmode = "zoom";
    const paper = { paper_bgcolor: CLEAR, plot_bgcolor: CLEAR };
    return { data, layout: { ...layout, ...paper, font, width, height } };
  }

  /** @param {any} change */
  function zoomed(change) {
    const [from, to] = [0, 1].map((end) => Math.max(Math.round(change[`xaxis.range[${end}]`]), 1));
    if (props.zooms && from < to) host.set({ from, to });
    else if (props.zooms && change["xaxis.autorange"]) host.set({ from: "auto", to: "auto" });
  }

  return {
    update: (next) => props = next,
    async draw() {
      const plotly = await host.plotly();
      const { color, fontFamily, fontSize } = getComputedStyle(element);
      const font = { color, family: fontFamily, size: parseFloat(fontSize) };
      if (!element.clientWidth) return;
      const figure = dressed(font, element.clientWidth, element.clientHeight);
      await plotly.react(plot, { ...figure, config: CONFIG });
      if (!listening) plot.on("plotly_relayout", zoomed);
      listening = true;
    },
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
