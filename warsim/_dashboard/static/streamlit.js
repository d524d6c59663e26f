/** Connects the live page to Streamlit's component, and adapts Streamlit's sidebar to a phone. */

import { all, onClick, one } from "../../_html/static/dom.js";
import { BASE } from "../../_live/static/history.js";
import { fill, show, startPage } from "../../_live/static/live.js";
import { connect } from "../../_live/static/moves.js";
import { listenToSliders, showSliders } from "./sliders.js";

const PHONE = "(max-width: 768px) and (orientation: portrait)";
let isFirstAnswer = true;

/** @param {string} plotlyPath */
export function start(plotlyPath) {
  // Streamlit would put back the address that it knows.
  history.pushState = () => {};
  startPage(plotlyPath);
  listenToSliders();
  onClick("[data-testid=stExpandSidebarButton]", showPictureAboveSheet);
}

/**
 * Handle one mount of the component: a container to fill, or an answer to show.
 * Streamlit calls this again when the theme changes, which redraws the charts.
 * @param {{data: any, parentElement: HTMLElement, setStateValue: Function}} component
 */
export function mount({ data: { slot, answer }, parentElement, setStateValue }) {
  if (slot === "page") connect((request) => setStateValue("request", { ...request, base: BASE }));
  if (slot) fill(slot, parentElement);
  if (!answer || !show(answer)) return;
  showSliders(answer.sliders);
  // Streamlit may start with the sheet open, over half the chart.
  if (isFirstAnswer && matchMedia(PHONE).matches) {
    one(document, "[data-collapsed=false] [data-testid=stSidebarCollapseButton] button")?.click();
  }
  isFirstAnswer = false;
}

/** Scroll the chart into view, so that the sliders that open over a phone's page don't cover it. */
function showPictureAboveSheet() {
  const pictures = all(document, "[data-page] :is(figure, .scroller)");
  const picture = pictures.find((each) => each.getBoundingClientRect().top > 0);
  if (picture && picture.getBoundingClientRect().top < innerHeight) {
    picture.scrollIntoView({ block: "nearest" });
  }
}
