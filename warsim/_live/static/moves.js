/**
 * The line to the server. Each request holds the visit of the last answer and every move since,
 * so it does not matter how many requests are lost, merged or repeated.
 */

const RETRY_MS = 5000;

/**
 * @typedef {Record<string, any>} Move
 * @typedef {{text?: string, name?: string, url?: string, asks?: string}} Reply
 * @typedef {object} Answer
 * @property {number} done The number of the last move that was made.
 * @property {Record<number, Reply>} replies
 * @property {object} visit
 * @property {string | null} address
 * @property {string} title
 * @property {Record<string, string>} slots
 * @typedef {{number: number, move: Move, answered?: (reply: Reply) => void}} Pending
 */

/** @type {Pending[]} Notes, which wait for the next move, have nobody to answer. */
let pending = [];
/** @type {(request: object) => void} */
let deliver;
/** @type {object | undefined} */
let visit;
let count = 0, done = 0, attempts = 0, retry = 0;

/** What the other scripts do before a move is added, and once an answer has come. */
export const hooks = {
  beforeMove: () => {},
  /** @type {(address: string | null, lastMade?: Move, noted?: Move) => void} */
  afterAnswer: () => {},
};

/** @param {string} [kind] Of any kind, if none is named. */
export const isWaiting = (kind) =>
  pending.some(({ move, answered }) => kind ? kind in move : answered);

/** @param {(request: object) => void} line */
export function connect(line) {
  deliver = line;
}

/**
 * @param {Move} move
 * @returns {Promise<Reply>}
 */
export function send(move) {
  hooks.beforeMove();
  return new Promise((answered) => {
    pending.push({ number: ++count, move, answered });
    ask();
  });
}

/**
 * A change that the page has made by itself. The server hears of it with the next move.
 * @param {object} set
 */
export function note(set) {
  const last = pending.at(-1), earlier = last && !last.answered ? pending.pop()?.move.set : {};
  pending.push({ number: ++count, move: { set: { ...earlier, ...set } } });
}

function ask() {
  expectAnswer();
  const moves = pending.map(({ number, move }) => ({ number, ...move }));
  if (visit) deliver({ visit, moves, attempt: ++attempts });
}

function expectAnswer() {
  clearTimeout(retry);
  if (isWaiting()) retry = setTimeout(ask, RETRY_MS);
  document.documentElement.classList.toggle("waiting", isWaiting());
  document.documentElement.classList.toggle("making", isWaiting("download"));
}

/**
 * @param {Answer} answer
 * @returns {boolean} Whether it is news.
 */
export function receive(answer) {
  if (answer.done < done) return false;
  const isFirst = !visit, made = pending.filter(({ number }) => number <= answer.done);
  ({ visit, done } = answer);
  pending = pending.slice(made.length);
  for (const { number, answered } of made) answered?.(answer.replies[number] ?? {});
  if (isFirst && isWaiting()) ask();
  else expectAnswer();
  const last = pending.at(-1);
  hooks.afterAnswer(answer.address, made.at(-1)?.move, last?.answered ? undefined : last?.move.set);
  return true;
}
