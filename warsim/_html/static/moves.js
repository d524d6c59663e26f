/** The line to the server. Moves are numbered, and sent again until it has them. */

const RETRY_MS = 2000;

/**
 * @typedef {{text?: string, name?: string}} Reply
 * @typedef {{number: number, move: object, answered: (reply: Reply) => void}} Pending
 * @typedef {{setStateValue: Function, setTriggerValue: Function}} Inbox
 * @typedef {{session: string, revision: number, done: number, replies: Record<number, Reply>}} Receipt
 */

/** @type {Pending[]} */
let pending = [];
/** @type {Inbox | undefined} */
let inbox;
let count = 0, retry = 0, confirmed = "", inHistory = 0;

export const busy = () => pending.length > 0;

/** Streamlit turns a page in two steps, settings and then path. Back must undo both at once. */
export function keepOneHistoryEntryPerMove() {
  history.pushState = (...entry) => {
    const move = pending[0]?.number;
    if (move === inHistory) return history.replaceState(...entry);
    inHistory = move ?? 0;
    History.prototype.pushState.apply(history, entry);
  };
}

/** @param {Inbox} component */
export function connect(component) {
  inbox = component;
}

/**
 * @param {object} move
 * @returns {Promise<Reply>}
 */
export function send(move) {
  return new Promise((answered) => {
    pending.push({ number: ++count, move, answered });
    flush();
  });
}

function flush() {
  clearTimeout(retry);
  if (!busy()) return;
  inbox?.setTriggerValue("moves", pending.map(({ number, move }) => ({ number, ...move })));
  retry = setTimeout(flush, RETRY_MS);
}

/**
 * The server's word on which moves it has made. It follows the widgets, so they are up to date.
 * @param {Receipt} receipt
 */
export function receive({ session, revision, done, replies }) {
  for (const { number, answered } of pending) if (number <= done) answered(replies[number] ?? {});
  pending = pending.filter(({ number }) => number > done);
  if (!revision || confirmed === `${session} ${revision}`) return;
  confirmed = `${session} ${revision}`;
  // The widgets take a frame or two to store the values that they were sent.
  setTimeout(() => inbox?.setStateValue("seen", { session, revision }), 80);
}
