/** A pasted table, shown before any of it counts. Its cells are only ever written as text. */

import { grouped, one } from "../../_html/static/dom.js";

const FRAME = `
  <p><b>Check this before it is added.</b> Say which column has the rounds of each game. If a column
    counts games that took equally long, it is the tally. Untick any row that is not a game.</p>
  <div class="scroller"><table><thead></thead><tbody></tbody></table></div>
  <p role="status"></p>
  <div class="row"><button class="primary"></button><button class="cancel">Cancel</button></div>`;
const MOST_LISTED = 30;

/**
 * @typedef {object} Proposal
 * @property {string[][]} cells
 * @property {(number | null)[][]} numbers
 * @property {number[]} lengths The columns that hold lengths.
 * @property {number | null} counts The column of a tally.
 * @property {number[]} left_out Rows.
 * @property {number} room How many more games the page can hold.
 */

/**
 * @param {Element} parent
 * @param {string} name
 * @param {object} properties
 * @returns {any}
 */
const child = (parent, name, properties = {}) =>
  parent.appendChild(Object.assign(document.createElement(name), properties));

/**
 * @param {HTMLElement} parent
 * @param {Proposal} proposal
 * @returns {Promise<number[]>} The lengths that the visitor accepts.
 */
export function review(parent, { cells, numbers, lengths, counts, left_out, room }) {
  const panel = child(parent, "section", { className: "pasted", ariaLabel: "Pasted table" });
  panel.innerHTML = FRAME;
  const [add, cancel] = [one(panel, ".primary"), one(panel, ".cancel")];
  const head = child(one(panel, "thead"), "tr");
  child(head, "th", { textContent: "Use" });

  /** @type {(cell: Element, words: string, column: number, checked: boolean) => HTMLInputElement} */
  const role = (cell, words, column, checked) => {
    const label = child(cell, "label"), ariaLabel = `${words}: column ${column + 1}`;
    const box = child(label, "input", { type: "checkbox", checked, ariaLabel });
    label.append(words);
    return box;
  };
  const columns = cells[0].map((_, column) => {
    const cell = child(head, "th");
    if (numbers.every((row) => row[column] === null)) return undefined;
    return {
      rounds: role(cell, "Rounds", column, lengths.includes(column)),
      tally: cells[0].length > 1 ? role(cell, "Tally", column, column === counts) : undefined,
    };
  });
  const rows = cells.map((texts, at) => {
    const row = child(one(panel, "tbody"), "tr"), checked = !left_out.includes(at);
    const tick = { type: "checkbox", checked, ariaLabel: `Use row ${at + 1}` };
    const box = child(child(child(row, "td"), "label"), "input", tick);
    return { box, shown: texts.map((textContent) => child(row, "td", { textContent })) };
  });

  /** Marks the cells that count, and gives their games. */
  function read() {
    const tally = columns.findIndex((column) => column?.tally?.checked);
    const games = rows.flatMap(({ box, shown }, at) =>
      numbers[at].flatMap((length, column) => {
        const times = box.checked ? numbers[at][tally] ?? Number(tally < 0) : 0;
        const counts = Boolean(times && length && columns[column]?.rounds.checked);
        shown[column].className = counts ? "length" : times && column === tally ? "tally" : "";
        return counts ? [{ length: Number(length), times }] : [];
      })
    );
    const count = games.reduce((sum, { times }) => sum + times, 0);
    const all = count > room ? [] : games.flatMap(({ length, times }) => Array(times).fill(length));
    const listed = all.slice(0, MOST_LISTED).join(", ") + (count > MOST_LISTED ? ", …" : "");
    one(panel, "[role=status]").textContent = count > room
      ? `That is too many games: the page has room for ${grouped(room)} more.`
      : count
      ? `Rounds in each game: ${listed}`
      : "No games are chosen.";
    add.textContent = `Add ${grouped(count)} ${count === 1 ? "game" : "games"}`;
    add.ariaDisabled = String(!all.length);
    return all;
  }

  panel.addEventListener("change", (/** @type {Event} */ { target }) => {
    // A column is one or the other, and there is one tally at most.
    const isTally = columns.some((column) => column?.tally === target);
    for (const column of columns) {
      if (column?.tally === target) column.rounds.checked = false;
      else if (column?.tally && (isTally || column.rounds === target)) column.tally.checked = false;
    }
    read();
  });
  read();
  const scroller = one(panel, ".scroller"), first = one(panel, ".length");
  if (first) scroller.scrollLeft = first.offsetLeft - scroller.clientWidth / 2;
  panel.scrollIntoView({ block: "nearest" });
  // Enter, pressed out of habit after a paste, must not accept it unseen.
  Object.assign(panel, { tabIndex: -1 });
  if (!one(parent, "textarea:not(:placeholder-shown)")) panel.focus({ preventScroll: true });

  return new Promise((done) => {
    add.onclick = () => read().length && done(read());
    cancel.onclick = () => done([]);
    panel.onkeyup = (/** @type {KeyboardEvent} */ { key }) => void (key === "Escape" && done([]));
  }).finally(() => panel.remove());
}
