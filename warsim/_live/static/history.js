/** The address bar. It follows the answers, and Back and Forward are moves like any other. */

import { hooks, isWaiting, send } from "./moves.js";

/** The dashboard's own address. The first one, as Streamlit may drop the slash after a prefix. */
export const BASE = new URL(
  document.documentElement.dataset.base ?? ".",
  performance.getEntriesByType("navigation")[0].name,
).href;
const CLOUD_FRAME = "/~/+/";
const QUIET_MS = 300; // Safari allows only a few changes of address a second

/** @type {string | null | undefined} The server's spelling of what the bar shows. */
let shown;
let acted = false, timer = 0;

export function keepAddress() {
  addEventListener("popstate", (event) => {
    event.stopImmediatePropagation(); // or the host would answer Back with a request of its own
    clearTimeout(timer);
    acted = false;
    document.querySelector("dialog")?.close();
    send({ back: location.href });
  }, true);
  for (const action of ["pointerup", "click", "keydown", "input"]) {
    addEventListener(action, () => acted = true, true);
  }
  hooks.afterAnswer = (address, lastMade, noted) => {
    if (isWaiting("back") || (shown && !lastMade)) return;
    // An address that the visitor opened stays as it is, so that Back is never trapped.
    if (address && shown && address !== shown && !lastMade?.back) {
      // What the page changes by itself, with no action of the visitor's, is no step to go back to.
      write(BASE + address.slice(1), acted ? "pushState" : "replaceState");
      acted = isWaiting();
    }
    shown = address;
    if (noted) showInAddress(noted);
  };
}

/** @param {Record<string, string | number>} values */
export function showInAddress(values) {
  const address = new URL(location.href);
  for (const [name, value] of Object.entries(values)) address.searchParams.set(name, String(value));
  clearTimeout(timer);
  if (!shown) return; // in another site's page
  shown = address.href.slice(BASE.length - 1);
  timer = setTimeout(() => write(address.href, "replaceState"), QUIET_MS);
}

/**
 * @param {string} address
 * @param {"pushState" | "replaceState"} how
 */
function write(address, how) {
  clearTimeout(timer);
  History.prototype[how].call(history, null, "", address);
  // Community Cloud shows the app in a frame, and the bar is its parent's.
  if (BASE.endsWith(CLOUD_FRAME)) {
    parent.history.replaceState(null, "", address.replace(CLOUD_FRAME, "/"));
  }
}
