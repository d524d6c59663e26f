/** Turns a change to a slider, a box or a menu into a move, once the visitor lets go of it. */

import { all } from "../../_html/static/dom.js";
import { hooks, isWaiting, send } from "./moves.js";

/** @typedef {HTMLInputElement & {options?: HTMLOptionsCollection}} Control */

/**
 * The control that the visitor is dragging or typing in, whose value has not been sent yet.
 * @type {{control: Element, submit: () => unknown} | undefined}
 */
let held;

export function listenToControls() {
  // Send typed text before any other move, since a click may leave the cursor in its box.
  hooks.beforeMove = () => submitHeld(".box *");
  addEventListener("input", ({ target }) => {
    const control = /** @type {Control} */ (target);
    if (!control.dataset.setting) return;
    updateSliderLabel(control);
    const to = valueOf(control); // now, since an answer may change a slider's stops
    hold(control, () => send({ control: control.dataset.setting, to }));
  }, true);
  for (const action of ["change", "focusout"]) {
    addEventListener(
      action,
      ({ target }) => target === held?.control && submitHeld("[data-setting]"),
    );
  }
  // A slider that is back where it started reports no change.
  for (const action of ["pointerup", "touchend"]) {
    addEventListener(action, () => submitHeld("[type=range][data-setting]"));
  }
  addEventListener("keydown", (event) => {
    const isInBox = /** @type {Element} */ (event.target).matches(".box [data-setting]");
    if (!isInBox || event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    submitHeld();
  });
}

/**
 * Mark a control as being changed, and submit any other that still was.
 * @param {Element} control
 * @param {() => unknown} submit What to do when the visitor lets go of it.
 */
export function hold(control, submit) {
  if (control !== held?.control) submitHeld();
  held = { control, submit };
}

/**
 * Send the value of the control that is being changed, if it matches this selector.
 * @param {string} kind
 */
export function submitHeld(kind = "*") {
  if (!held?.control.matches(kind)) return;
  const { submit } = held;
  held = undefined;
  submit();
}

/** @param {Control} control */
function valueOf({ type, checked, value, dataset }) {
  return String(
    type === "checkbox" ? checked : dataset.stops ? JSON.parse(dataset.stops)[value] : value,
  );
}

/** @param {Control} control */
function updateSliderLabel(control) {
  const label = control.closest(".rail")?.querySelector("b");
  if (label) {
    const shown = JSON.parse(control.dataset.labels ?? "[]")[control.value];
    label.textContent = control.ariaValueText = shown ?? valueOf(control);
  }
}

/** Reset each control to the server's value, unless a change to it has yet to be answered. */
export function showValues() {
  for (const control of /** @type {Control[]} */ (all(document, "[data-setting]"))) {
    if (!isWaiting("control") && control !== held?.control) reset(control);
    updateSliderLabel(control);
  }
}

/**
 * Give a control the value that its HTML states, as a form's reset would.
 * @param {Control} control
 */
function reset(control) {
  if (control.options) {
    for (const option of control.options) option.selected = option.defaultSelected;
  } else if (control.type === "checkbox" || control.type === "radio") {
    control.checked = control.defaultChecked;
  } else if (control.value !== control.defaultValue) { // setting it would move the cursor
    control.value = control.defaultValue;
  }
}
