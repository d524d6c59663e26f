/** A static page as the live page's host. Its requests go to a worker instead of a server. */

import { all, onClick, one } from "../../warsim/_html/static/dom.js";
import { host } from "../../warsim/_html/static/host.js";
import { BASE } from "../../warsim/_live/static/history.js";
import { fill, show, startPage } from "../../warsim/_live/static/live.js";
import { connect } from "../../warsim/_live/static/moves.js";

const DRAWING_MS = 300, QUIET_TRIES = 2, LONGEST_PAUSE_MS = 30_000, STUCK_MS = 2000;
const { classList } = document.documentElement;
const { files, answer: built } = JSON.parse(one(document, "#built").textContent ?? "");
const slots = Object.fromEntries(
  all(document, "[data-slot]").map((slot) => [slot.dataset.slot, slot]),
);

/** @type {Worker | undefined} */
let worker;
/** @type {object | undefined} The last, which a new worker is given too. */
let request;
let failures = 0, lastMove = 0, unheard = 0;

/** @param {string} [trouble] Says what is wrong, or else takes that back. */
function tell(trouble) {
  for (const words of all(document, "[id^=warsim-]")) {
    words.hidden = words.id !== `warsim-${trouble}`;
  }
  classList.toggle("troubled", Boolean(trouble));
}

/** @param {any} answer */
function take(answer) {
  show(answer);
  for (const [name, slot] of Object.entries(slots)) fill(name, slot.parentElement ?? slot);
  classList.remove("unanswered");
}

/** @param {string} trouble */
function fail(trouble) {
  if (trouble === "lost") return tell(trouble); // the worker is still trying
  worker?.terminate();
  if (trouble === "old" || ++failures >= QUIET_TRIES) tell(trouble);
  if (trouble !== "old") setTimeout(startWorker, Math.min(500 * failures ** 2, LONGEST_PAUSE_MS));
}

function startWorker() {
  worker?.terminate();
  clearTimeout(unheard);
  classList.add("starting");
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onerror = () => fail("failed");
  worker.onmessage = ({ data: { answer, progress, trouble, heard, finished } }) => {
    if (trouble) return fail(trouble);
    if (progress) one(document, "#starting progress").setAttribute("value", progress);
    if (progress === 1) classList.remove("starting");
    if (heard) clearTimeout(unheard);
    if (finished) failures = 0;
    if (finished || (!failures && (answer || progress === 1))) tell();
    if (answer) take(answer);
  };
  /** @type {(path: string | string[]) => string | string[]} */
  const whole = (path) => Array.isArray(path) ? path.map((each) => BASE + each) : BASE + path;
  const addresses = Object.entries(files).map(([name, path]) => [name, whole(path)]);
  worker.postMessage({ files: Object.fromEntries(addresses), request });
}

/** @param {{moves: {number: number}[], visit?: any} & Record<string, unknown>} asked */
function deliver(asked) {
  request = { ...asked, base: BASE, isEmbedded: classList.contains("embedded") };
  if (!worker) return startWorker();
  worker.postMessage({ request });
  // Once told to play on, it may be in the middle of a game of minutes, and hear nothing.
  const move = asked.moves.at(-1)?.number ?? lastMove;
  if (move > lastMove && asked.visit?.resumed_at && !classList.contains("starting")) {
    clearTimeout(unheard);
    unheard = setTimeout(startWorker, STUCK_MS);
  }
  lastMove = move;
}

// A file server adds a slash to a page's name, and `404.html` hands a stray path on after a #.
const path = location.hash.match(/^#\/(.*)/)?.[1] ??
  location.href.slice(BASE.length).split(/[?#]/)[0];
history.replaceState(null, "", BASE + path.replace(/(^|\/)(index\.html)?$/, "") + location.search);

startPage(files.plotly);
onClick("[data-sheet]", (button) => {
  const isOpen = classList.toggle("sheet-open");
  button.ariaExpanded = String(isOpen);
  if (isOpen) {
    one(document, "[data-page] :is(figure, .scroller)")?.scrollIntoView({ block: "nearest" });
  }
});
if (classList.contains("unanswered")) {
  for (const stale of all(document, "[data-page], aside [data-slot] > *")) stale.remove();
} else {
  const html = Object.entries(slots).map(([name, slot]) => [name, slot.innerHTML]);
  take({ ...built, slots: Object.fromEntries(html) });
}
if (typeof WebAssembly === "undefined") tell("old");
else {
  // The chart that is ready comes first, and only then the far larger download.
  host.plotly().then(() => setTimeout(() => worker ?? startWorker(), DRAWING_MS));
  connect(/** @type {any} */ (deliver));
  if (classList.contains("unanswered")) {
    deliver({
      path: path.replace(/\/?index\.html$/, ""),
      query: location.search.slice(1),
      moves: [],
    });
  }
}
