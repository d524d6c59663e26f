/** The live page: answers go into their slots, and clicks become moves. */

import { all, fragment, onClick, one } from "../../_html/static/dom.js";
import { host } from "../../_html/static/host.js";
import { morph } from "../../_html/static/morph.js";
import { refresh } from "../../_html/static/page.js";
import { listenToControls, showValues } from "./controls.js";
import { BASE, keepAddress, showInAddress, wholeAddress } from "./history.js";
import { isWaiting, note, receive, send } from "./moves.js";
import { loadPlotly } from "./plotly.js";
import { enableSharing } from "./share.js";

const REROLLED_SEEDS = 1_000_000;

/** @type {Record<string, HTMLElement>} */
const slots = {};
/** @type {Record<string, string>} */
let latest = {};
/** @type {{name: string, move: string} | undefined} A clicked button whose target may still change. */
let followed;

/** @param {string | Promise<string>} plotlyAddress It may be relative to the dashboard's. */
export function startPage(plotlyAddress) {
  const plotly = Promise.resolve(plotlyAddress).then((src) => loadPlotly(new URL(src, BASE).href));
  Object.assign(host, { live: true, plotly: () => plotly, send });
  host.busy = (kind = "set") => isWaiting(kind);
  host.set = (set) => void send({ set });
  host.note = (set) => {
    if (isWaiting("back") || isWaiting("page")) return; // the visitor has left that view
    note(set);
    showInAddress(set);
  };
  listenToControls();
  keepAddress();
  enableSharing();
  for (const action of ["pointerup", "keydown", "popstate"]) {
    addEventListener(action, () => followed = undefined, true);
  }
  onClick("[data-move]:not(form)", makeMove);
  addEventListener("submit", submitMove);
  onClick("[data-reroll]", () => host.set({ seed: Math.floor(Math.random() * REROLLED_SEEDS) }));
  onClick("[data-download]:not([data-state=making])", download);
}

/** @param {HTMLElement} button */
async function download({ dataset }) {
  const stage = one(document, "[data-page]")?.dataset.stage ?? "";
  dataset.state = "making";
  const { name, url } = await send({ download: dataset.download, stage });
  dataset.state = "";
  if (!url) return;
  Object.assign(document.createElement("a"), { href: new URL(url, BASE), download: name }).click();
}

/**
 * Keep a slot's HTML inside this element of the host's.
 * @param {string} slot
 * @param {HTMLElement} parent
 */
export function fill(slot, parent) {
  if (parent.contains(slots[slot])) return;
  slots[slot] ??= one(parent, `.${slot}-slot`) ?? Object.assign(document.createElement("div"), {
    className: `content ${slot}-slot`,
  });
  if (!parent.contains(slots[slot])) parent.append(slots[slot]);
  paint();
}

/**
 * @param {import("./moves.js").Answer} answer
 * @returns {boolean} False if a newer answer has been shown already.
 */
export function show(answer) {
  if (!receive(answer)) return false;
  [latest, document.title] = [answer.slots, answer.title];
  paint();
  keepFollowing();
  return true;
}

function paint() {
  const turnedFrom = one(document, "[data-page]");
  for (const [name, slot] of Object.entries(slots)) {
    const content = fragment(latest[name] ?? "");
    for (const link of all(content, "[data-path]")) {
      link.setAttribute("href", wholeAddress(link.dataset.path ?? ""));
    }
    morph(slot, content);
  }
  if (turnedFrom?.isConnected === false) slots.page.scrollIntoView();
  showValues();
  refresh();
}

/**
 * @param {HTMLElement} button
 * @param {MouseEvent} event
 */
function makeMove(button, event) {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return; // a link, opened in another tab
  event.preventDefault();
  /** @type {HTMLElement | null} */ (button.closest("[popover]"))?.togglePopover(false);
  const { move = "", follow } = button.dataset;
  followed = follow ? { name: follow, move } : undefined;
  send(JSON.parse(move));
}

/**
 * Send a form's move, with the form's fields added to the one object inside it.
 * @param {SubmitEvent} event
 */
function submitMove(event) {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (!form.dataset.move) return;
  event.preventDefault();
  const move = JSON.parse(form.dataset.move);
  Object.assign(Object.values(move)[0], Object.fromEntries(new FormData(form)));
  send(move).then(() => form.reset());
}

/** Repeat a button's move if its target has changed, as “Longest” does when more games come in. */
function keepFollowing() {
  if (!followed) return;
  const move = one(document, `[data-follow="${followed.name}"]`)?.dataset.move;
  if (move && move !== followed.move) send(JSON.parse(followed.move = move));
}
