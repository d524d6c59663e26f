/** Sliders, boxes and menus. Whatever the visitor does to one becomes a move, once they let go. */

import { all } from "../../_html/static/dom.js";
import { hooks, isWaiting, send } from "./moves.js";

/** @typedef {HTMLInputElement & {options?: HTMLOptionsCollection}} Control */

/** @type {{control: Element, move: () => object | false} | undefined} What is in the visitor's hand. */
let held;

export function hearControls() {
  // A click on a button may not take the cursor out of a box, but comes after what was typed there.
  hooks.beforeMove = () => {
    if (held?.control.matches(".box *")) letGo();
  };
  for (const action of ["pointerdown", "keydown", "input"]) addEventListener(action, hold, true);
  // Streamlit's slider shows its new value only after the event.
  for (const action of ["pointerup", "pointercancel", "keyup", "change"]) {
    addEventListener(
      action,
      () => setTimeout(() => held?.control.matches(".stSlider") && letGo()),
      true,
    );
  }
  for (const action of ["change", "focusout"]) {
    addEventListener(action, ({ target }) => target === held?.control && letGo());
  }
  addEventListener("keydown", (event) => {
    const isInBox = /** @type {Element} */ (event.target).matches(".box [data-setting]");
    if (!isInBox || event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    letGo();
  });
}

/** @param {Event} event */
function hold({ target, type }) {
  if (!(target instanceof Element)) return;
  const slider = target.closest(".stSlider");
  const control = slider ?? (type === "input" && target.closest("[data-setting]"));
  if (!control) return;
  if (!slider) labelRail(/** @type {Control} */ (control));
  if (control === held?.control) return;
  letGo();
  held = {
    control,
    move: slider ? sliderMove(slider) : controlMove(/** @type {Control} */ (control)),
  };
}

function letGo() {
  const move = held?.move();
  held = undefined;
  if (move) send(move);
}

/** @param {Element} slider */
function sliderMove(slider) {
  const shown = () => slider.querySelector("input")?.ariaValueText, before = shown();
  const name = slider.closest("[class*=st-key-]")?.className.match(/st-key-(\w+)/)?.[1];
  return () => shown() !== before && { slider: name, to: shown() };
}

/** @param {Control} control */
const controlMove = (control) => () => ({ control: control.dataset.setting, to: valueOf(control) });

/** @param {Control} control */
function valueOf({ type, checked, value, dataset }) {
  return String(
    type === "checkbox" ? checked : dataset.stops ? JSON.parse(dataset.stops)[value] : value,
  );
}

/** @param {Control} control */
function labelRail(control) {
  const label = control.closest(".rail")?.querySelector("b");
  if (label) {
    const shown = JSON.parse(control.dataset.labels ?? "[]")[control.value];
    label.textContent = control.ariaValueText = shown ?? valueOf(control);
  }
}

/** Let each control show the server's value, unless the visitor is ahead of the server. */
export function showValues() {
  for (const control of /** @type {Control[]} */ (all(document, "[data-setting]"))) {
    if (!isWaiting("control") && control !== held?.control) {
      if (control.options) {
        for (const option of control.options) option.selected = option.defaultSelected;
      } else if (control.value !== control.defaultValue) control.value = control.defaultValue;
      else control.checked = control.defaultChecked;
    }
    labelRail(control);
  }
}
