/** The two scenes on a chessboard: a replayed real game, and a game that the visitor steers. */

import { drawnBoard } from "./chessboard.js";
import { animate, clamp, onClick, one, PAPER, sizeOf } from "../../_html/static/dom.js";

const SECONDS_A_ROUND = 0.45, LONGEST_SECONDS = 14;
const ZOOM_ROUNDS = 4; // the final pause and zoom take as long as this many rounds
const LOSER = "The loser's cards";

/**
 * Create a scene that animates the loser's card count in a real game, round by round.
 * @param {HTMLElement} element
 * @returns {import("../../_html/static/scenes.js").Scene}
 */
export function walk(element) {
  element.innerHTML = `<div class="drawing"></div>
    <div class="row"><button type="button" class="playback">Watch it again</button><span class="narration"></span></div>`;
  const box = one(element, ".drawing");
  /** @type {import("./chessboard.js").Walk & {narration: string[]}} */
  let props;
  let reached = 0, stop = () => {};

  function draw() {
    // After the last round, the view zooms out to show the whole walk.
    const rounds = Math.min(reached, props.cards.length - 1);
    const zoomOut = clamp((reached - rounds - 1) / (ZOOM_ROUNDS - 1), 0, 1);
    one(element, ".narration").textContent = props.narration[Math.floor(rounds)];
    if (box.clientWidth) box.innerHTML = drawnBoard(sizeOf(box), props, rounds, LOSER, zoomOut);
  }
  function restart() {
    const rounds = props.cards.length - 1 + ZOOM_ROUNDS;
    stop();
    stop = animate(Math.min(SECONDS_A_ROUND * rounds, LONGEST_SECONDS), (share) => {
      reached = share * rounds;
      draw();
    });
  }
  /** Skip to the end of the animation. Return whether any rounds were still to be shown. */
  function finish() {
    const walking = reached < props.cards.length - 1;
    stop();
    reached = props.cards.length - 1 + ZOOM_ROUNDS;
    draw();
    return walking;
  }
  onClick("button", restart, element);
  return {
    update(next) {
      props = next;
      finish();
    },
    draw,
    restart,
    advance: finish,
    picture: () => drawnBoard(PAPER, props, props.cards.length - 1, LOSER, 1),
  };
}

/**
 * Create a scene in which the visitor chooses each round's result with buttons.
 * @param {HTMLElement} element
 * @returns {import("../../_html/static/scenes.js").Scene}
 */
export function steer(element) {
  /**
   * `names` labels the buttons. `moves` gives each button's result for each number of cards held,
   * or null if it is blocked. `endings` has the last words for an even and for an odd length.
   * @type {{
   *   start: number, names: string[], opening: string, endings: string[],
   *   whyBlocked: Record<number, string>,
   *   moves: Record<number, ({cards: number, narration: string, drawn: boolean} | null)[]>,
   * }}
   */
  let props;
  /** @type {number[]} */
  let cards = [];
  let reached = 0, isOver = false, stop = () => {};

  /** @param {import("../../_html/static/dom.js").Size} size */
  const board = (size) => drawnBoard(size, { first: 0, cards }, reached, "Your cards");

  function draw() {
    const box = one(element, ".drawing");
    if (box.clientWidth) box.innerHTML = board(sizeOf(box));
  }
  /**
   * Update the status line and the buttons. This can resize the board, so call it before `draw`.
   * @param {string} narration
   */
  function showStatus(narration) {
    const whyBlocked = isOver ? "" : props.whyBlocked[cards[cards.length - 1]];
    one(element, ".narration").textContent = `${narration} ${whyBlocked}`;
    one(element, ".again").hidden = cards.length === 1;
    props.names.forEach((_, index) => {
      // Not `disabled`, which would take the keyboard's focus away.
      one(element, `[value="${index}"]`).ariaDisabled = String(!moveAt(index));
    });
  }
  /** @param {number} index */
  const moveAt = (index) => isOver ? null : props.moves[cards[cards.length - 1]]?.[index];
  function restart() {
    stop();
    [cards, reached, isOver] = [[props.start], 0, false];
    showStatus(props.opening);
    draw();
  }
  onClick("button[value]", (button) => {
    const move = moveAt(Number(button.getAttribute("value")));
    if (!move) return;
    const round = cards.push(move.cards) - 1;
    isOver = move.drawn || !move.cards;
    showStatus(`Round ${round}: ${move.narration} ${move.cards ? "" : props.endings[round % 2]}`);
    stop();
    stop = animate(0.2, (share) => {
      reached = round - 1 + share;
      draw();
    });
  }, element);
  onClick(".again", () => {
    restart();
    one(element, "button").focus();
  }, element);
  return {
    update(next) {
      props = next;
      const buttons = props.names.map((name, index) =>
        `<button type="button" value="${index}">${name}</button>`
      );
      buttons.push(`<button type="button" class="again">Start again</button>`);
      element.innerHTML = `<div class="drawing"></div><p class="narration" role="status"></p>
        <div class="row">${buttons.join("")}</div>`;
      restart();
    },
    draw,
    picture: () => board(PAPER),
  };
}
