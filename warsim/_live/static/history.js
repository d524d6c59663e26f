/** The address bar. It follows the answers, and Back and Forward are moves like any other. */

import { hooks, isWaiting, send } from "./moves.js";

/** The static site's own address, which its boot.js has worked out. */
const SITE_BASE = document.documentElement.dataset.base;
/** The dashboard's own address, from the one first opened: Streamlit may drop its final slash. */
export const BASE = SITE_BASE ??
  new URL(".", performance.getEntriesByType("navigation")[0].name).href;
const CLOUD_FRAME = "/~/+/";
const QUIET_MS = 300; // Safari allows only a few changes of address a second

/** @type {string | null | undefined} The address on show, as the server spells it. */
let shown;
let acted = false, timer = 0;

/**
 * The whole address of a page. On the static site a page is a folder, and gets its final slash,
 * because S3 drops the query when it adds that slash by a redirect.
 * @param {string} path Within the dashboard, with its query.
 */
export function wholeAddress(path) {
  const address = new URL(BASE + path.replace(/^\//, ""));
  if (SITE_BASE && !address.pathname.endsWith("/")) address.pathname += "/";
  return address.href;
}

/** Keep the address bar in step with the answers, and turn Back and Forward into moves. */
export function keepAddress() {
  addEventListener("popstate", (event) => {
    event.stopImmediatePropagation(); // or the host would answer Back with a request of its own
    clearTimeout(timer);
    acted = false;
    shown &&= location.href;
    document.querySelector("dialog")?.close();
    send({ back: location.href });
  }, true);
  for (const action of ["pointerup", "click", "keydown", "input"]) {
    addEventListener(action, () => acted = true, true);
  }
  hooks.afterAnswer = (path, lastMade, noted) => {
    const address = path && wholeAddress(path);
    if (isWaiting("back") || (shown && !lastMade)) return;
    // An address that the visitor opened stays as it is, so that Back is never trapped.
    if (address && shown && address !== shown && !lastMade?.back) {
      // What the page changes by itself, with no action of the visitor's, is no step to go back to.
      write(address, acted ? "pushState" : "replaceState");
      acted = isWaiting();
    }
    shown = address;
    if (noted) showInAddress(noted);
  };
}

/**
 * Change parameters in the address bar, without adding a step to the history.
 * @param {Record<string, string | number>} values
 */
export function showInAddress(values) {
  const address = new URL(location.href);
  for (const [name, value] of Object.entries(values)) address.searchParams.set(name, String(value));
  clearTimeout(timer);
  if (!shown) return; // an embed has no address of its own
  shown = address.href;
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
