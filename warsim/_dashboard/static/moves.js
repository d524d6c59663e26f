/** The line to the server. Moves are numbered, and sent again until it has them. */

const RETRY_MS = 2000;

/**
 * @typedef {{text?: string, name?: string}} Reply
 * @typedef {{number: number, move: object, answered: (reply: Reply) => void}} Pending
 * @typedef {{setStateValue: Function}} Inbox
 * @typedef {{session: string, revision: number, done: number, replies: Record<number, Reply>}} Receipt
 */

/** @type {Pending[]} */
let pending = [];
/** @type {Inbox | undefined} */
let inbox;
let count = 0, attempts = 0, retry = 0, listener = "", confirmed = "";

/** Whether a change of settings is still on its way. */
export const busy = () => pending.some(({ move }) => "set" in move);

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

/**
 * Moves travel as state, which every later request repeats, so that no slider can overtake them.
 * They name their session, or a restarted server would make the last ones again.
 */
function flush() {
  clearTimeout(retry);
  if (!pending.length) return;
  const moves = pending.map(({ number, move }) => ({ number, ...move }));
  inbox?.setStateValue("sent", { session: listener, moves, attempt: ++attempts });
  retry = setTimeout(flush, RETRY_MS);
}

/**
 * The server's word on which moves it has made. It follows the widgets, so they are up to date.
 * @param {Receipt} receipt
 */
export function receive({ session, revision, done, replies }) {
  for (const { number, answered } of pending) if (number <= done) answered(replies[number] ?? {});
  pending = pending.filter(({ number }) => number > done);
  if (listener !== session) {
    listener = session;
    flush();
  }
  if (!revision || confirmed === `${session} ${revision}`) return;
  confirmed = `${session} ${revision}`;
  // The widgets take a frame or two to store the values that they were sent.
  setTimeout(() => inbox?.setStateValue("seen", { session, revision }), 80);
}
