/** Walks over the chessboard: a real game, and one that the visitor steers. */

import { drawnBoard } from "./board.js";
import { animate, clamp, onClick, one, PAPER, sizeOf } from "../../_html/static/dom.js";

const SECONDS_A_ROUND = 0.45, LONGEST_SECONDS = 14, ZOOM_ROUNDS = 4;
const LOSER = "The loser's cards";

/**
 * A real game, which walks over the board.
 * @param {HTMLElement} element
 * @returns {import("../../_html/static/scenes.js").Scene}
 */
export function walk(element) {
  element.innerHTML = `<div class="stage"></div>
    <div class="row"><button type="button" class="replays">Watch it again</button><span class="told"></span></div>`;
  const stage = one(element, ".stage");
  /** @type {import("./board.js").Walk & {told: string[]}} */
  let props;
  let reached = 0, stop = () => {};

  function draw() {
    // After the last round, the view draws back to show the whole walk.
    const rounds = Math.min(reached, props.cards.length - 1);
    const back = clamp((reached - rounds - 1) / (ZOOM_ROUNDS - 1), 0, 1);
    one(element, ".told").textContent = props.told[Math.floor(rounds)];
    if (stage.clientWidth) stage.innerHTML = drawnBoard(sizeOf(stage), props, rounds, LOSER, back);
  }
  function restart() {
    const rounds = props.cards.length - 1 + ZOOM_ROUNDS;
    stop();
    stop = animate(Math.min(SECONDS_A_ROUND * rounds, LONGEST_SECONDS), (share) => {
      reached = share * rounds;
      draw();
    });
  }
  /** Jump to the end; true if there was some way to go. */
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
 * A walk that the visitor steers. The engine has worked out where each move leads.
 * @param {HTMLElement} element
 * @returns {import("../../_html/static/scenes.js").Scene}
 */
export function steer(element) {
  /**
   * @type {{
   *   start: number, names: string[], opening: string, endings: string[],
   *   barred: Record<number, string>,
   *   moves: Record<number, ({cards: number, told: string, drawn: boolean} | null)[]>,
   * }}
   */
  let props;
  /** @type {number[]} */
  let cards = [];
  let reached = 0, over = false, stop = () => {};

  /** @param {import("../../_html/static/dom.js").Size} size */
  const board = (size) => drawnBoard(size, { first: 0, cards }, reached, "Your cards");

  function draw() {
    const stage = one(element, ".stage");
    if (stage.clientWidth) stage.innerHTML = board(sizeOf(stage));
  }
  /**
   * Say where the walk stands, before the board takes the room that is left.
   * @param {string} told
   */
  function tell(told) {
    const barred = over ? "" : props.barred[cards[cards.length - 1]];
    one(element, ".told").textContent = `${told} ${barred}`;
    one(element, ".again").hidden = cards.length === 1;
    props.names.forEach((_, index) => {
      // Not `disabled`, which would take the keyboard's focus away.
      one(element, `[value="${index}"]`).ariaDisabled = String(!moveAt(index));
    });
  }
  /** @param {number} index */
  const moveAt = (index) => over ? null : props.moves[cards[cards.length - 1]]?.[index];
  function restart() {
    stop();
    [cards, reached, over] = [[props.start], 0, false];
    tell(props.opening);
    draw();
  }
  onClick("button[value]", (button) => {
    const move = moveAt(Number(button.getAttribute("value")));
    if (!move) return;
    const round = cards.push(move.cards) - 1;
    over = move.drawn || !move.cards;
    tell(`Round ${round}: ${move.told} ${move.cards ? "" : props.endings[round % 2]}`);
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
      element.innerHTML = `<div class="stage"></div><p class="told" role="status"></p>
        <div class="row">${buttons.join("")}</div>`;
      restart();
    },
    draw,
    picture: () => board(PAPER),
  };
}
