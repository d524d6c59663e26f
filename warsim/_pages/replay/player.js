/** One game on the table, round by round. It shows rounds that the engine has played. */

import { clamp, grouped, onClick, one } from "../../_html/static/dom.js";
import { host } from "../../_html/static/host.js";

const CONTROLS = `
  <div class="row">
    <button type="button" data-do="play" class="primary"></button>
    <button type="button" data-do="back">← Back</button>
    <button type="button" data-do="next">Next →</button>
    <button type="button" data-do="war">Next war</button>
    <button type="button" data-do="exit">Next one out</button>
    <button type="button" data-do="last"></button>
    <label>Speed <select>
      <option value="1500">Slow</option><option value="600" selected>Normal</option>
      <option value="150">Fast</option><option value="30">Very fast</option>
    </select></label>
    <label>Round <input type="number" min="1" inputmode="numeric" required></label>
    <label><input type="checkbox"> Show their cards</label>
  </div>
  <input type="range" min="1" aria-label="Round">`;

/**
 * @typedef {object} Seat What is empty or false is left out.
 * @property {string} laid Its cards on the table, as HTML.
 * @property {string} [hand] The names of the cards that it holds afterwards, top first.
 * @property {string} [pile] Those in its side pile.
 * @property {boolean} [won]
 * @property {string} [fate] Such as “gives up”.
 */
/** @typedef {{told: string, seats: Seat[], war: boolean}} Turn */

/**
 * @param {HTMLElement} element
 * @returns {import("../../_html/static/scenes.js").Scene}
 */
export function player(element) {
  /**
   * `turns` is a stretch of the game from round `first`; the server sends others when asked.
   * @type {{
   *   game: string, round: number, length: number, first: number, turns: Turn[],
   *   names: string[], laterWar: number | null, exits: number[], lastName: string,
   * }}
   */
  let props;
  let round = 1, playing = false, ticker = 0;
  /** @type {object | undefined} The data from which a missing stretch was last asked for. */
  let askedFrom;

  element.innerHTML = `${CONTROLS}<div class="felt"><p></p><div class="seats"></div></div>`;
  const [box, showCards, slider] = element.querySelectorAll("input");
  const speed = /** @type {HTMLSelectElement} */ (one(element, "select"));
  /** @param {string} name */
  const button = (name) => one(element, `[data-do=${name}]`);
  const turn = () => props.turns[round - props.first];
  /** A saved file holds one stretch only. */
  const bounds = () =>
    host.live ? [1, props.length] : [props.first, props.first + props.turns.length - 1];

  function nextWar() {
    const index = props.turns.findIndex(({ war }, index) => war && props.first + index > round);
    return index >= 0 ? props.first + index : host.live && turn() ? props.laterWar : null;
  }

  const nextExit = () => props.exits.find((exit) => exit > round && exit <= bounds()[1]) ?? null;

  function draw() {
    const [low, high] = bounds();
    for (const input of [box, slider]) {
      Object.assign(input, { min: low, max: high });
      if (input === slider || document.activeElement !== box) input.value = String(round);
    }
    button("play").textContent = playing ? "Pause" : "Play";
    button("last").textContent = high === props.length ? props.lastName : "Last saved round";
    button("exit").hidden = props.names.length === 2;
    const idle = {
      back: round === low,
      next: round === high,
      last: round === high,
      war: !nextWar(),
      exit: !nextExit(),
    };
    for (const [name, off] of Object.entries(idle)) button(name).ariaDisabled = String(off);
    if (turn()) drawTurn(turn());
    moveMarker(round);
  }

  /** @param {Turn} shown */
  function drawTurn({ told, seats }) {
    const words = one(element, ".felt p");
    words.ariaLive = playing ? "off" : "polite"; // no screen reader keeps up with Play
    words.innerHTML = `<b>Round ${grouped(round)}.</b> ${told}`;
    one(element, ".seats").innerHTML = seats
      .map((seat, place) => drawnSeat(props.names[place], seat, showCards.checked)).join("");
  }

  /** @param {number} number */
  function go(number) {
    const [low, high] = bounds(), wasHere = Boolean(turn());
    round = clamp(number, low, high);
    if (round === high) playing = false;
    if (wasHere && !turn()) host.set({ round }); // which fetches the stretch around it
    else host.note({ round });
    draw();
  }

  function tick() {
    clearTimeout(ticker);
    if (!playing || !element.isConnected) return;
    if (turn()) go(round + 1);
    ticker = setTimeout(tick, Number(speed.value));
  }

  /** @param {number | null} number */
  function stopAt(number) {
    playing = false;
    go(number ?? round);
  }

  /** @type {Record<string, () => void>} */
  const actions = {
    back: () => stopAt(round - 1),
    next: () => stopAt(round + 1),
    war: () => stopAt(nextWar()),
    exit: () => stopAt(nextExit()),
    last: () => stopAt(props.length),
    play() {
      if (playing) return stopAt(round);
      if (round === bounds()[1]) go(1);
      playing = true;
      tick();
    },
  };
  onClick("[data-do]", (pressed) => actions[pressed.dataset.do ?? ""](), element);
  slider.addEventListener("input", () => stopAt(Number(slider.value)));
  box.addEventListener("change", () => box.reportValidity() && stopAt(Number(box.value)));
  showCards.addEventListener("change", draw);

  return {
    update(next) {
      if (next.game !== props?.game) {
        [round, playing] = [next.round, false];
        if (host.busy()) host.note({ round }); // in place of a round of the last game
      }
      props = next;
    },
    answered() {
      // The link's round counts only once the server has heard where this player is.
      if (host.live && props.round !== round && !host.busy()) {
        [round, playing] = [props.round, false];
      }
      if (!turn() && host.busy() && askedFrom !== props) host.set({ round });
      askedFrom = props;
      draw();
    },
  };
}

/**
 * @param {string} name
 * @param {Seat} seat
 * @param {boolean} showsCards
 */
function drawnSeat(name, { laid, hand = "", pile = "", won, fate = "" }, showsCards) {
  const [inHand, inPile] = [hand, pile].map((names) => names.split(" ").filter(Boolean));
  /** @type {(kind: string, title: string, cards: string[]) => string} */
  const row = (kind, title, cards) =>
    showsCards && cards.length
      ? `<div class="${kind}">${title}${cards.map((card) => `<i>${card}</i>`).join("")}</div>`
      : "";
  const held = laid ? `<small>now has ${inHand.length + inPile.length}</small>` : "";
  return `<div class="seat${won ? " won" : ""}"><div class="name">${name}${held}${
    fate && `<em>${fate}</em>`
  }</div>
    <div class="laid">${laid}</div>${row("hand", "Hand:", inHand)}
    ${row("pile", "Side pile, to be shuffled:", inPile)}</div>`;
}

/**
 * Move the line that marks the round on the page's chart.
 * @param {number} round
 */
async function moveMarker(round) {
  const plotly = await host.plotly(), plot = one(document, ".js-plotly-plot");
  if (plot) plotly.relayout(plot, { "shapes[0].x0": round, "shapes[0].x1": round });
}
