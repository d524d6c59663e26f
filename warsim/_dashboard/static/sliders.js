/**
 * Drives the sidebar's Streamlit sliders: it handles the pointer and the keys, sends the moves and
 * positions the handles. Left to themselves, those sliders take up a value some frames after the
 * pointer, and forget it when an answer arrives.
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

/** @type {Record<string, {stops: unknown[], value: unknown}>} The sliders in the last answer. */
let answered = {};
/** @type {Record<string, {value: unknown} | undefined>} Values not yet confirmed. */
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

/**
 * Put each handle where the visitor has chosen, or else where the last answer says.
 * @param {typeof answered} sliders
 */
export function showSliders(sliders = answered) {
  answered = sliders;
  for (const name of Object.keys(answered)) {
    const input = inputOf(name), place = placeOf(name);
    if (!input || input.disabled || place < 0 || input.defaultValue === String(place)) continue;
    // React ignores the position that it was given last, even if the handle has moved since.
    // So it is first given the current position, and then the new one.
    const shown = Number(input.defaultValue);
    slide(input, place, shown);
    slide(input, shown, place);
    // An update of Streamlit's own that was under way may undo this without a trace.
    clearTimeout(checking);
    checking = setTimeout(showSliders, CHECK_MS);
  }
}

/**
 * Make React believe that the visitor moved the handle from one position to another.
 * React records each `value` that is set, and reacts only if it then finds a different one.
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
  // A screen reader moves the handle without pointer or key events.
  addEventListener("input", ({ target, isTrusted }) => {
    const name = isTrusted && nameAt(target);
    if (!name) return;
    choose(name, inputOf(name).valueAsNumber);
    submitHeld();
  }, true);
}

/**
 * Start a drag, if the pointer went down on a slider.
 * @param {PointerEvent} event
 */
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

/**
 * Move the dragged handle to the stop nearest to the pointer.
 * @param {PointerEvent} event
 */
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
 * Show a slider at this stop, and send its value once the visitor lets go.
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
