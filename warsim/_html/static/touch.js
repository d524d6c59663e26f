/** Lets a finger scroll the page from a slider. Browsers move the handle at the first touch. */

/** How far a finger must move sideways before it counts as dragging the handle. */
export const SWIPE_PIXELS = 8;

/**
 * A touch on a slider that may yet turn out to be a scroll. `kept` is the slider's value before
 * the touch, and `touched` the value under the finger.
 * @type {{slider: HTMLInputElement, x: number, kept: string, touched?: string} | undefined}
 */
let touch;

/** Hold back a touched slider's new value until the touch proves to be a tap or a drag. */
export function letScrollsPassSliders() {
  addEventListener("pointerdown", ({ target, pointerType, clientX }) => {
    const isSlider = target instanceof HTMLInputElement && target.type === "range";
    touch = isSlider && pointerType === "touch"
      ? { slider: target, x: clientX, kept: target.value }
      : undefined;
  }, true);
  addEventListener("input", (event) => {
    if (event.target !== touch?.slider) return;
    event.stopImmediatePropagation();
    [touch.touched, touch.slider.value] = [touch.slider.value, touch.kept];
  }, true);
  // Once the page scrolls, the browser sends neither of these.
  addEventListener("pointermove", ({ clientX }) => {
    if (touch && Math.abs(clientX - touch.x) >= SWIPE_PIXELS) acceptTouch();
  }, true);
  addEventListener("pointerup", acceptTouch, true);
  addEventListener("touchend", () => touch = undefined, true);
}

function acceptTouch() {
  const { slider, touched } = touch ?? {};
  touch = undefined;
  if (!slider || touched === undefined) return;
  slider.value = touched;
  slider.dispatchEvent(new Event("input", { bubbles: true }));
}
