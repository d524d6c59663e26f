/**
 * The box in which a class enters its game lengths, and the list of those entered.
 * The server keeps the list. Each entry is sent as a move of its own, so nothing that is typed
 * before the answer comes can be lost or overwritten.
 */

import { all, grouped, onClick, one } from "../../_html/static/dom.js";
import { host } from "../../_html/static/host.js";
import { showCells, showLinks } from "./pasted.js";
import { append, review } from "./review.js";

const HINT = "Press Enter after each game.";
const FORM = `
  <form class="row">
    <label>Rounds in a game you played
      <textarea rows="1" inputmode="numeric" enterkeyhint="enter" spellcheck="false"
        placeholder="Type or paste"></textarea>
    </label>
    <button class="primary">Add</button>
    <button type="button" class="take-back">Take back</button>
    <span role="status" class="note">${HINT}</span>
  </form>
  <div class="notice" hidden>
    <button class="quiet close" aria-label="Dismiss">✕</button><div role="alert"></div>
  </div>`;
const LIST = `<details hidden><summary></summary><div><div class="row"></div></div></details>`;
const MOST_IN_SUMMARY = 8;

/**
 * @param {HTMLElement} element
 * @returns {import("../../_html/static/scenes.js").Scene}
 */
export function entry(element) {
  element.innerHTML = (host.live ? FORM : "") + LIST;
  const list = one(element, "details"), form = host.live ? startForm(element) : undefined;
  /** @type {number[]} */
  let lengths = [];
  let shown = "";
  return {
    /** @param {{lengths: number[]}} props */
    update: (props) => void ({ lengths } = props),
    answered() {
      // A game that has been clicked away must not come back before the server knows of it.
      if (host.busy("observed")) return;
      form?.showList(lengths);
      if (shown === `${lengths}`) return;
      shown = `${lengths}`;
      const hadFocus = list.contains(document.activeElement);
      const latest = lengths.slice(-MOST_IN_SUMMARY).join(", ");
      list.hidden = !lengths.length;
      one(list, "summary").textContent = `Your games (${grouped(lengths.length)}): ${
        lengths.length > MOST_IN_SUMMARY ? `…, ${latest}` : latest
      }`;
      one(list, ".row").innerHTML = form ? lengths.map(removeButton).join("") : lengths.join(", ");
      if (hadFocus) one(element, list.hidden ? "textarea" : "summary")?.focus();
    },
  };
}

/** @param {number} length */
const removeButton = (length) =>
  `<button data-drop="${length}" aria-label="Remove ${length}">${length} ✕</button>`;

/**
 * Make the form work. The result must be told of the server's list whenever an answer comes.
 * @param {HTMLElement} element
 */
function startForm(element) {
  const box = /** @type {HTMLTextAreaElement} */ (one(element, "textarea"));
  const form = one(element, "form"), notice = one(element, ".notice");
  const status = one(form, "[role=status]"), problems = one(notice, "[role=alert]");
  const takeBack = one(form, ".take-back");
  /** @type {number[]} */
  let lengths = [];
  /** @type {Record<string, any>} */
  let lastReply = {};

  /** After Back or a reload, nothing says how the games were entered, so each is an entry. */
  const lastEntry = () =>
    lengths.slice(`${lastReply.lengths}` === `${lengths}` ? -lastReply.last_entry : -1);
  const openReview = () => all(element, ".pasted").at(-1);

  /** Name what Take back would remove. While an edit is on its way, only the server knows that. */
  function labelTakeBack() {
    const games = lastEntry(), isUnknown = host.busy("observed");
    let label = `Take back ${games.length === 1 ? games[0] : `${grouped(games.length)} games`}`;
    if (isUnknown || !games.length) label = "Take back";
    if (openReview()) label = "Take back the paste";
    // An unchanged label is left alone, since the browser may have translated it.
    if (takeBack.dataset.label !== label) takeBack.textContent = takeBack.dataset.label = label;
    takeBack.ariaDisabled = String(!games.length && !isUnknown && !openReview());
  }

  /** @param {object} observed An edit, as `edit_real_games` in Python describes it. */
  async function edit(observed) {
    const sent = host.send({ observed });
    labelTakeBack();
    lastReply = await sent;
    const { text = "", table, links, problem } = lastReply;
    status.textContent = text;
    if (table) check(table.room, (into) => showCells(into, table));
    if (links) check(links.room, (into) => showLinks(into, links.rows));
    labelTakeBack();
    if (!problem) return;
    // It stays until dismissed, since whoever types may be looking at the class.
    notice.hidden = false;
    append(problems, "p", { textContent: problem });
  }

  /**
   * Let the visitor check a paste, and add the games that they accept.
   * @param {number} room
   * @param {(table: HTMLElement) => import("./review.js").Review} fillTable
   */
  async function check(room, fillTable) {
    const accept = await review(element, room, fillTable);
    if (accept.length) edit({ accept });
    else status.textContent = "Nothing was added.";
    labelTakeBack();
    box.focus();
  }

  /** @param {Event} event */
  function add(event) {
    event.preventDefault();
    if (box.value.trim()) edit({ add: box.value });
    box.value = "";
    box.focus();
  }

  form.addEventListener("submit", add);
  box.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.isComposing) add(event);
  });
  // A paste is an entry of its own, whatever is half typed in the box.
  box.addEventListener("beforeinput", (event) => {
    const text = event.data ?? "", isPaste = /Paste|Drop/.test(event.inputType);
    if (!text.trim() || !(isPaste || /[\n\t]/.test(text))) return;
    event.preventDefault();
    edit({ add: text });
  });
  // Some phones' keyboards have no Enter key, only a line break.
  box.addEventListener("input", (event) => /[\n\t]/.test(box.value) && add(event));
  // A tap on a button must not put a phone's keyboard away.
  form.addEventListener("mousedown", (event) => {
    if (event.target instanceof HTMLButtonElement) event.preventDefault();
  });
  takeBack.addEventListener("click", () => {
    const panel = openReview();
    if (panel) one(panel, ".cancel").click();
    else if (host.busy("observed")) edit({ drop: "last" });
    else if (lengths.length) edit({ drop: "last", games: lastEntry() });
  });
  onClick("[data-drop]", (pressed) => {
    const { drop } = pressed.dataset;
    edit({ drop: Number(drop), after: all(element, `[data-drop="${drop}"]`).indexOf(pressed) });
    one(element, "summary").focus();
    pressed.remove();
  }, element);
  onClick(".close", () => {
    notice.hidden = true;
    problems.replaceChildren();
    box.focus();
  }, element);

  return {
    /** @param {number[]} current */
    showList(current) {
      if (`${current}` !== `${lengths}`) status.textContent = HINT; // until a reply says more
      lengths = current;
      labelTakeBack();
    },
  };
}
