/**
 * Streamlit's sliders only display. They learn of a value some frames after the pointer, and forget
 * it when an answer lands, so this script hears the pointer and the keys, and moves the handles.
 */

import { clamp, one } from "../../_html/static/dom.js";
import { SWIPE_PIXELS } from "../../_html/static/touch.js";
import { hold, submitHeld } from "../../_live/static/controls.js";
import { isWaiting, send } from "../../_live/static/moves.js";

const CHECK_MS = 50;
/** @type {Record<string, (stops: number) => number>} How many stops each key goes. */
const KEYS = {
  ArrowLeft: () => -1,
  ArrowDown: () => -1,
  ArrowRight: () => 1,
  ArrowUp: () => 1,
  PageDown: (stops) => -Math.ceil(stops / 10),
  PageUp: (stops) => Math.ceil(stops / 10),
  Home: (stops) => -stops,
  End: (stops) => stops,
};

/** @type {Record<string, {stops: unknown[], value: unknown}>} As of the last answer. */
let answered = {};
/** @type {Record<string, {value: unknown} | undefined>} What the server has yet to hear or answer. */
const chosen = {};
/** @type {{name: string, id: number, grip: number, swipeFrom?: number} | undefined} */
let drag;
let checking = 0;

/** @param {string} name */
const inputOf = (name) => /** @type {HTMLInputElement} */ (one(document, `.st-key-${name} input`));
/** @param {string} name */
const placeOf = (name) => answered[name].stops.indexOf((chosen[name] ?? answered[name]).value);
/** @param {EventTarget | null} target */
const nameAt = (target) =>
  Object.keys(answered).find((name) =>
    target instanceof Element && target.closest(`.st-key-${name} [data-orientation]`) &&
    !inputOf(name).disabled
  );

/** @param {typeof answered} sliders */
export function showSliders(sliders = answered) {
  answered = sliders;
  for (const name of Object.keys(answered)) {
    const input = inputOf(name), place = placeOf(name);
    if (!input || input.disabled || place < 0 || input.defaultValue === String(place)) continue;
    // It ignores a place that it was given last, even if it has moved since. So it gets two.
    const shown = Number(input.defaultValue);
    slide(input, place, shown);
    slide(input, shown, place);
    // An update of Streamlit's own that was under way may undo this without a trace.
    clearTimeout(checking);
    checking = setTimeout(showSliders, CHECK_MS);
  }
}

/**
 * React notes each `value` that is set, and takes only another one for the visitor's change.
 * @param {HTMLInputElement} input
 * @param {number} from
 * @param {number} to
 */
function slide(input, from, to) {
  input.value = String(from);
  input.valueAsNumber = to;
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

export function listenToSliders() {
  const attributeFilter = ["aria-valuetext", "max", "disabled"];
  new MutationObserver(() => showSliders()).observe(document, { subtree: true, attributeFilter });
  for (const action of ["mousedown", "touchstart"]) {
    addEventListener(action, (event) => nameAt(event.target) && event.stopPropagation(), true);
  }
  addEventListener("pointerdown", grab, true);
  addEventListener("pointermove", follow, true);
  addEventListener("pointerup", release, true);
  addEventListener("pointercancel", release, true);
  addEventListener("keydown", (event) => {
    const name = nameAt(event.target);
    if (!name || !(event.key in KEYS) || event.altKey || event.metaKey) return;
    event.stopPropagation();
    event.preventDefault();
    choose(name, placeOf(name) + KEYS[event.key](answered[name].stops.length));
  }, true);
  for (const action of ["keyup", "focusout"]) {
    addEventListener(action, () => drag || submitHeld(".stSlider *"), true);
  }
  // A screen reader moves the handle with neither.
  addEventListener("input", ({ target, isTrusted }) => {
    const name = isTrusted && nameAt(target);
    if (!name) return;
    choose(name, inputOf(name).valueAsNumber);
    submitHeld();
  }, true);
}

/** @param {PointerEvent} event */
function grab(event) {
  const name = nameAt(event.target);
  if (!name) return;
  event.stopPropagation();
  if (event.button) return;
  event.preventDefault();
  const handle = inputOf(name).closest("[data-rac]")?.getBoundingClientRect() ?? new DOMRect();
  const grip = event.clientX - handle.x - handle.width / 2;
  drag = { name, id: event.pointerId, grip: Math.abs(grip) <= handle.width / 2 ? grip : 0 };
  // A finger may be about to scroll the sheet.
  if (event.pointerType === "touch") drag.swipeFrom = event.clientX;
  inputOf(name).focus({ preventScroll: true });
  follow(event);
}

/** @param {PointerEvent} event */
function follow({ pointerId, clientX, type }) {
  if (drag?.id !== pointerId) return;
  if (type !== "pointerup" && Math.abs(clientX - (drag.swipeFrom ?? NaN)) < SWIPE_PIXELS) return;
  drag.swipeFrom = undefined;
  const track = inputOf(drag.name).closest("[data-orientation]")?.getBoundingClientRect();
  const last = answered[drag.name].stops.length - 1;
  if (track) choose(drag.name, Math.round((clientX - drag.grip - track.x) / track.width * last));
}

/** @param {PointerEvent} event */
function release(event) {
  if (drag?.id !== event.pointerId) return;
  if (event.type === "pointerup") follow(event);
  drag = undefined;
  submitHeld(".stSlider *");
}

/**
 * @param {string} name
 * @param {number} place
 */
function choose(name, place) {
  const { stops } = answered[name], value = stops[clamp(place, 0, stops.length - 1)];
  hold(inputOf(name), () => submit(name));
  chosen[name] = { value };
  showSliders();
}

/** @param {string} name */
async function submit(name) {
  const choice = chosen[name];
  if (isWaiting() || choice?.value !== answered[name].value) {
    await send({ set: { [name]: choice?.value } });
  }
  if (chosen[name] === choice) chosen[name] = undefined;
  showSliders();
}
