/** The rows that the review panel shows for a pasted table, and for pasted links. */

import { one } from "../../_html/static/dom.js";
import { append, appendTickBox } from "./review.js";

const TABLE_HELP = `Say which column has the rounds of each game. If a column counts games that took
  equally long, it is the tally. Untick any row that is not a game.`;
const LINKS_HELP = "Each link has a row. Games that are crossed out will not be added.";

/**
 * @typedef {object} Proposal A pasted table, and the server's guess at how to read it.
 * @property {string[][]} cells
 * @property {(number | null)[][]} numbers The number in each cell, if it has exactly one.
 * @property {number[]} lengths The columns that hold lengths.
 * @property {number | null} counts The column that says how many games each row stands for.
 * @property {number[]} left_out The rows that are not games.
 */

/**
 * @typedef {object} LinkRow
 * @property {string} label The text that stood beside the link.
 * @property {number[]} games
 * @property {number} shared How many of the first games are counted elsewhere already.
 * @property {boolean} use
 * @property {string[]} notes Why games are left out.
 */

/**
 * Fill the table with pasted cells, and with tick boxes that choose its rows and columns.
 * @param {HTMLElement} table
 * @param {Proposal} proposal
 * @returns {import("./review.js").Review}
 */
export function showCells(table, { cells, numbers, lengths, counts, left_out }) {
  const head = append(one(table, "thead"), "tr");
  append(head, "th", { textContent: "Use" });
  const columns = cells[0].map((_, column) => {
    const cell = append(head, "th");
    if (numbers.every((row) => row[column] === null)) return undefined;
    /** @type {(words: string, checked: boolean) => HTMLInputElement} */
    const tickBox = (words, checked) =>
      appendTickBox(cell, words, { checked, ariaLabel: `${words}: column ${column + 1}` });
    return {
      rounds: tickBox("Rounds", lengths.includes(column)),
      tally: cells[0].length > 1 ? tickBox("Tally", column === counts) : undefined,
    };
  });
  const rows = cells.map((texts, at) => {
    const row = append(one(table, "tbody"), "tr");
    const tick = { checked: !left_out.includes(at), ariaLabel: `Use row ${at + 1}` };
    const use = appendTickBox(append(row, "td"), "", tick);
    return { use, shown: texts.map((textContent) => append(row, "td", { textContent })) };
  });

  table.addEventListener("change", ({ target }) => {
    // A column is rounds or a tally but not both, and there is one tally at most.
    const isTally = columns.some((column) => column?.tally === target);
    for (const column of columns) {
      if (column?.tally === target) column.rounds.checked = false;
      else if (column?.tally && (isTally || column.rounds === target)) column.tally.checked = false;
    }
  });

  function chosen() {
    const tally = columns.findIndex((column) => column?.tally?.checked);
    return rows.flatMap(({ use, shown }, at) =>
      numbers[at].flatMap((length, column) => {
        const times = use.checked ? numbers[at][tally] ?? Number(tally < 0) : 0;
        const isGame = Boolean(times && length && columns[column]?.rounds.checked);
        shown[column].className = isGame ? "length" : times && column === tally ? "tally" : "";
        return isGame ? [{ length: Number(length), times }] : [];
      })
    );
  }
  return { help: TABLE_HELP, chosen };
}

/**
 * Fill the table with a row for each pasted link.
 * @param {HTMLElement} table
 * @param {LinkRow[]} links
 * @returns {import("./review.js").Review}
 */
export function showLinks(table, links) {
  table.className = "links";
  const rows = links.map(({ label, games, shared, use, notes }, at) => {
    const row = append(one(table, "tbody"), "tr"), number = at + 1;
    const tick = { checked: use, disabled: !games.length, ariaLabel: `Use row ${number}` };
    const useAll = appendTickBox(append(row, "td"), `${number}`, tick);
    const cell = append(row, "td");
    const list = append(cell, "p", { textContent: label && `${label}: ` });
    const copied = games.slice(0, shared), own = games.slice(shared);
    const parts = [copied, own].map((part) =>
      append(list, "span", { textContent: part.join(", ") })
    );
    if (notes.length) append(cell, "p", { className: "note", textContent: notes.join(" ") });
    const words = shared === 1 ? "Add that game again" : "Add those games again";
    const again = { ariaLabel: `${words}: row ${number}` };
    const useCopied = shared ? appendTickBox(cell, words, again) : undefined;

    return () => {
      const hasCopied = useAll.checked && useCopied?.checked;
      if (useCopied) useCopied.disabled = !useAll.checked;
      parts[0].className = hasCopied ? "length" : "left-out";
      parts[1].className = useAll.checked ? "length" : "left-out";
      return hasCopied ? games : useAll.checked ? own : [];
    };
  });
  const chosen = () => rows.flatMap((gamesOf) => gamesOf()).map((length) => ({ length, times: 1 }));
  return { help: LINKS_HELP, chosen };
}
