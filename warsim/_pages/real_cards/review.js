/** The panel in which the visitor checks a paste before its games are added. */

import { grouped, one } from "../../_html/static/dom.js";

const PANEL = `
  <p><b>Check this before it is added.</b> <span></span></p>
  <div class="scroller"><table><thead></thead><tbody></tbody></table></div>
  <p role="status"></p>
  <div class="row"><button class="primary"></button><button class="cancel">Cancel</button></div>`;
const MOST_LISTED = 30;

/**
 * @typedef {object} Review What a kind of paste puts in the panel.
 * @property {string} help
 * @property {() => {length: number, times: number}[]} chosen Marks the ticked games on the screen,
 *   and returns them.
 */

/**
 * Append a new element. Pasted text goes in as `textContent`, and never as HTML.
 * @param {Element} parent
 * @param {string} name
 * @param {object} properties
 * @returns {any}
 */
export const append = (parent, name, properties = {}) =>
  parent.appendChild(Object.assign(document.createElement(name), properties));

/**
 * Append a tick box inside its label.
 * @param {Element} parent
 * @param {string} words
 * @param {object} properties
 * @returns {HTMLInputElement}
 */
export function appendTickBox(parent, words, properties) {
  const label = append(parent, "label");
  const box = append(label, "input", { type: "checkbox", ...properties });
  label.append(words);
  return box;
}

/**
 * Show a paste, and wait until the visitor adds it or cancels.
 * @param {HTMLElement} parent
 * @param {number} room How many more games the page can hold.
 * @param {(table: HTMLElement) => Review} fillTable
 * @returns {Promise<number[]>} The lengths that the visitor accepts.
 */
export function review(parent, room, fillTable) {
  const panel = append(parent, "section", { className: "pasted", ariaLabel: "Pasted table" });
  panel.innerHTML = PANEL;
  const [add, cancel] = [one(panel, ".primary"), one(panel, ".cancel")];
  const { help, chosen } = fillTable(one(panel, "table"));
  one(panel, "p > span").textContent = help;

  /** Say which games are chosen, and return their lengths if the page has room for them. */
  function showChoice() {
    const games = chosen(), count = games.reduce((sum, { times }) => sum + times, 0);
    const all = count > room ? [] : games.flatMap(({ length, times }) => Array(times).fill(length));
    const listed = all.slice(0, MOST_LISTED).join(", ") + (count > MOST_LISTED ? ", …" : "");
    one(panel, "[role=status]").textContent = count > room
      ? `That is too many games: the page has room for ${grouped(room)} more.`
      : count
      ? `Rounds in each game: ${listed}`
      : "No games are chosen.";
    add.textContent = count === 1 ? "Add 1 game" : `Add ${grouped(count)} games`;
    add.ariaDisabled = String(!all.length);
    return all;
  }

  panel.addEventListener("change", showChoice);
  showChoice();
  const scroller = one(panel, ".scroller"), first = one(panel, "td.length");
  if (first) scroller.scrollLeft = first.offsetLeft - scroller.clientWidth / 2;
  panel.scrollIntoView({ block: "nearest" });
  // The focus goes to the panel and not to Add, so that Enter, pressed out of habit, adds nothing.
  Object.assign(panel, { tabIndex: -1 });
  if (!one(parent, "textarea:not(:placeholder-shown)")) panel.focus({ preventScroll: true });

  return new Promise((done) => {
    add.onclick = () => showChoice().length && done(showChoice());
    cancel.onclick = () => done([]);
    panel.onkeyup = (/** @type {KeyboardEvent} */ { key }) => void (key === "Escape" && done([]));
  }).finally(() => panel.remove());
}
