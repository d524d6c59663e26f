/**
 * Sends moves to the server. Each request holds the visit of the last answer and every move since,
 * so it does not matter how many requests are lost, merged or repeated.
 */

const RETRY_MS = 5000;
/** The kinds of move that only ask for a reply, and change nothing. */
const QUESTIONS = ["download", "share", "qr"];

/**
 * @typedef {Record<string, any>} Move
 * @typedef {{text?: string, name?: string, url?: string, asks?: string, refusal?: string}} Reply
 * @typedef {{visit: Record<string, any>, moves: Move[], attempt?: number}} Request
 * @typedef {(request: Request) => Promise<Reply>} Ask
 * @typedef {object} Answer
 * @property {number} done The number of the last move that was made.
 * @property {Record<number, Reply>} replies
 * @property {object} visit
 * @property {string | null} address
 * @property {string} title
 * @property {Record<string, string>} slots
 * @typedef {{number: number, move: Move, answered?: (reply: Reply) => void}} Pending
 */

/** @type {Pending[]} Moves with no answer yet. Those that `note` added have no `answered`. */
let pending = [];
/** @type {(request: Request) => void} */
let deliver;
/** @type {Ask | undefined} */
let askAside;
/** @type {object | undefined} */
let visit;
let count = 0, done = 0, attempts = 0, retry = 0;

/** What the other scripts do before a move is added, and once an answer has come. */
export const hooks = {
  beforeMove: () => {},
  /** @type {(address: string | null, lastMade?: Move, noted?: Move) => void} */
  afterAnswer: () => {},
};

/**
 * Whether a move of this kind has no answer yet. With no kind, whether any sent move has none.
 * @param {string} [kind]
 */
export const isWaiting = (kind) =>
  pending.some(({ move, answered }) => kind ? kind in move : answered);

export const unansweredMoves = () => pending.map(({ move }) => move);

/**
 * @param {(request: Request) => void} deliverRequest
 * @param {Ask} [askQuestion] If given, it gets the moves that change nothing, so that
 *   later moves need not wait for their replies.
 */
export function connect(deliverRequest, askQuestion) {
  [deliver, askAside] = [deliverRequest, askQuestion];
}

/**
 * @param {Move} move
 * @returns {Promise<Reply>}
 */
export function send(move) {
  hooks.beforeMove();
  if (askAside && visit && QUESTIONS.some((kind) => kind in move)) {
    return askAside({ visit, moves: [...numberedMoves(), { number: count + 1, ...move }] });
  }
  return new Promise((answered) => {
    pending.push({ number: ++count, move, answered });
    ask();
  });
}

/**
 * Record a change that the page has made by itself. It is sent with the next move.
 * @param {object} set
 */
export function note(set) {
  const last = pending.at(-1), earlier = last && !last.answered ? pending.pop()?.move.set : {};
  pending.push({ number: ++count, move: { set: { ...earlier, ...set } } });
}

const numberedMoves = () => pending.map(({ number, move }) => ({ number, ...move }));

function ask() {
  expectAnswer();
  if (visit) deliver({ visit, moves: numberedMoves(), attempt: ++attempts });
}

function expectAnswer() {
  clearTimeout(retry);
  if (isWaiting()) retry = setTimeout(ask, RETRY_MS);
  document.documentElement.classList.toggle("waiting", isWaiting());
  document.documentElement.classList.toggle("making", isWaiting("download"));
}

/**
 * @param {Answer} answer
 * @returns {boolean} False if a newer answer has come already.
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
