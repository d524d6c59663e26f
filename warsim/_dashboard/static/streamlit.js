/** Streamlit as the live page's host: its component, its sliders, and its sidebar on a phone. */

import { all, onClick } from "../../_html/static/dom.js";
import { hold, letGo } from "../../_live/static/controls.js";
import { BASE } from "../../_live/static/history.js";
import { fill, show, startPage } from "../../_live/static/live.js";
import { connect } from "../../_live/static/moves.js";

/** @param {string} plotlyPath */
export function start(plotlyPath) {
  // Streamlit would put back the address that it knows.
  history.pushState = () => {};
  startPage(plotlyPath);
  hearSliders();
  onClick("[data-testid=stExpandSidebarButton]", showPictureAboveSheet);
}

/**
 * Streamlit calls this again when the theme changes, which redraws the charts.
 * @param {{data: any, parentElement: HTMLElement, setStateValue: Function}} component
 */
export function mount({ data: { slot, answer }, parentElement, setStateValue }) {
  if (slot === "page") connect((request) => setStateValue("request", { ...request, base: BASE }));
  if (slot) fill(slot, parentElement);
  if (answer) show(answer);
}

function hearSliders() {
  for (const action of ["pointerdown", "keydown", "input"]) {
    addEventListener(action, ({ target }) => {
      const slider = target instanceof Element && target.closest(".stSlider");
      if (slider) hold(slider, sliderMove(slider));
    }, true);
  }
  // It shows its new value only after the event.
  for (const action of ["pointerup", "pointercancel", "keyup", "change"]) {
    addEventListener(action, () => setTimeout(letGo, 0, ".stSlider"), true);
  }
}

/** @param {Element} slider */
function sliderMove(slider) {
  const shown = () => slider.querySelector("input")?.ariaValueText, before = shown();
  const name = slider.closest("[class*=st-key-]")?.className.match(/st-key-(\w+)/)?.[1];
  return () => shown() !== before && { slider: name, to: shown() };
}

/** On a phone the sliders come up as a sheet, which must not cover what they change. */
function showPictureAboveSheet() {
  const pictures = all(document, "[data-page] :is(figure, .scroller)");
  const picture = pictures.find((each) => each.getBoundingClientRect().top > 0);
  if (picture && picture.getBoundingClientRect().top < innerHeight) {
    picture.scrollIntoView({ block: "nearest" });
  }
}
