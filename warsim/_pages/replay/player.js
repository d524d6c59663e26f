/** Replay's card table and its controls. It only draws rounds that the engine has played. */

import { all, clamp, grouped, onClick, one, prefersReducedMotion } from "../../_html/static/dom.js";
import { host } from "../../_html/static/host.js";
import { sceneOf } from "../../_html/static/scenes.js";

const TABLE = `
  <div class="felt"><p></p><div class="seats"></div></div>
  <div class="row">
    <button type="button" data-do="play" class="primary"></button>
    <button type="button" data-do="back" aria-label="Back">←</button>
    <button type="button" data-do="next" aria-label="Next">→</button>
    <span class="row">
      <button type="button" data-do="war"></button><button type="button" data-do="exit"></button>
    </span>
    <input type="range" min="1" aria-label="Round">
    <label>Speed <select>
      <option value="1800">Slow</option><option value="900" selected>Normal</option>
      <option value="200">Fast</option><option value="30">Very fast</option>
    </select></label>
    <label><input type="checkbox"> Show their cards</label>
  </div>
  <div class="hands"></div>`;
const QUICKEST_FLIGHT = 100; // milliseconds

/**
 * @typedef {object} Seat One player in one round. Empty or false values are left out.
 * @property {string} laid Its cards on the table, as HTML.
 * @property {string} [hand] The names of the cards that it holds afterwards, top first.
 * @property {string} [pile] Those in its side pile.
 * @property {boolean} [won]
 * @property {boolean} [watches] It has no part in the round's war.
 * @property {string} [status] Such as “gives up”.
 */
/** @typedef {{text: string, seats: Seat[], war: boolean}} Round */

/**
 * @param {HTMLElement} element
 * @returns {import("../../_html/static/scenes.js").Scene}
 */
export function player(element) {
  /**
   * `rounds` is a stretch of the game from round `first`; the server sends others when asked.
   * @type {{
   *   game: string, round: number, length: number, first: number, rounds: Round[],
   *   names: string[], laterWar: number | null, exits: number[], deck: number, deal: string[],
   * }}
   */
  let props;
  let round = 1, playing = false, ticker = 0, hasJumped = false;
  /** @type {object | undefined} The props at the last request for a stretch, to avoid repeats. */
  let askedFrom;

  element.innerHTML = TABLE;
  const [slider, showCards] = element.querySelectorAll("input"), words = one(element, ".felt p");
  const speed = /** @type {HTMLSelectElement} */ (one(element, "select"));
  /** @param {string} name */
  const button = (name) => one(element, `[data-do=${name}]`);
  const current = () => props.rounds[round - props.first];
  /** The first and last round that can be shown. A saved file holds one stretch only. */
  const bounds = () =>
    host.live ? [1, props.length] : [props.first, props.first + props.rounds.length - 1];

  /** The next round with a war, or null if none is known. */
  function nextWar() {
    const index = props.rounds.findIndex(({ war }, index) => war && props.first + index > round);
    return index >= 0 ? props.first + index : host.live && current() ? props.laterWar : null;
  }

  /**
   * The label and the target round of each button that skips ahead.
   * When nothing is left to skip to, the last of them leads to the last round.
   */
  function skips() {
    const last = bounds()[1], isTwoPlayers = props.names.length === 2;
    const end = { label: last === props.length ? "Last round" : "Last saved round", to: last };
    const war = { label: "Next war", to: nextWar() ?? round };
    const exit = props.exits.find((exit) => exit > round && exit <= last);
    return {
      war: isTwoPlayers && war.to === round ? end : war,
      exit: exit ? { label: "Next one out", to: exit } : end,
    };
  }

  function draw() {
    const [low, high] = bounds();
    Object.assign(slider, { min: low, max: high, value: round });
    write(button("play"), playing ? "Pause" : "Play");
    button("back").ariaDisabled = String(round === low);
    button("next").ariaDisabled = String(round === high);
    for (const [name, { label, to }] of Object.entries(skips())) {
      write(button(name), label);
      button(name).ariaDisabled = String(to === round);
    }
    button("exit").hidden = props.names.length === 2;
    if (current()) drawRound(current());
  }

  /** @param {Round} shown */
  function drawRound({ text, seats }) {
    words.ariaLive = playing ? "off" : "polite"; // no screen reader keeps up with Play
    write(words, `<b>Round ${grouped(round)}.</b> ${text}`);
    words.style.minHeight = `${words.offsetHeight}px`; // so that the buttons stay where they are
    const drawn = seats.map((seat, place) => seatHtml(props.names[place], seat, props.deck));
    write(one(element, ".seats"), drawn.join(""));
    write(one(element, ".hands"), showCards.checked ? handsHtml(seats) : "");
    sceneOf(one(document, "[data-scene=chart]"))?.reach?.(round, seats.map(cardsHeld));
  }

  /** @param {Seat[]} seats */
  function handsHtml(seats) {
    const hands = seats.map((seat, place) => handHtml(props.names[place], seat));
    return `${hands.join("")}<p class="note">At the deal: ${asCards(props.deal.join("; "))}</p>`;
  }

  /**
   * Show a round, and put it in the address.
   * @param {number} number
   */
  function go(number) {
    const [low, high] = bounds(), wasHere = Boolean(current()), isStep = number === round + 1;
    round = clamp(number, low, high);
    if (round === high) playing = false;
    if (wasHere && !current()) host.set({ round }); // which fetches the stretch around it
    else host.note({ round });
    draw();
    const roundMs = Number(speed.value);
    if (isStep && roundMs > QUICKEST_FLIGHT && !prefersReducedMotion()) {
      flyToWinner(element, roundMs);
    }
  }

  /** While playing, show the next round and schedule the one after. */
  function tick() {
    clearTimeout(ticker);
    if (!playing || !element.isConnected) return;
    if (current()) go(round + 1);
    ticker = setTimeout(tick, Number(speed.value));
  }

  /** @param {number} number */
  function stopAt(number) {
    playing = false;
    go(number);
  }

  /** @type {Record<string, () => void>} */
  const actions = {
    back: () => stopAt(round - 1),
    next: () => stopAt(round + 1),
    war: () => stopAt(skips().war.to),
    exit: () => stopAt(skips().exit.to),
    play() {
      if (playing) return stopAt(round);
      if (round === bounds()[1]) go(1);
      playing = true;
      tick();
    },
  };
  onClick("[data-do]", (pressed) => actions[pressed.dataset.do ?? ""](), element);
  slider.addEventListener("input", () => stopAt(Number(slider.value)));
  showCards.addEventListener("change", draw);

  return {
    update(next) {
      if (next.game !== props?.game) {
        [round, playing, words.style.minHeight] = [next.round, false, ""];
        if (host.busy()) host.note({ round }); // overrides an unsent round of the last game
        hasJumped = Boolean(props);
      }
      props = next;
    },
    answered() {
      // Follow the link's round, unless the server has yet to hear of a round chosen here.
      if (host.live && props.round !== round && !host.busy()) {
        [round, playing, hasJumped] = [props.round, false, true];
      }
      if (!current() && host.busy() && askedFrom !== props) host.set({ round });
      askedFrom = props;
      draw();
      // The buttons that choose a game are far below the table.
      if (hasJumped) element.scrollIntoView({ block: "nearest" });
      hasJumped = false;
    },
  };
}

/** @type {WeakMap<HTMLElement, string>} */
const written = new WeakMap();

/**
 * Set an element's HTML if it has changed. Otherwise leave it, as it may have been translated.
 * @param {HTMLElement} element
 * @param {string} html
 */
function write(element, html) {
  if (written.get(element) !== html) written.set(element, element.innerHTML = html);
}

/** @param {string} names */
const asCards = (names) => `<span translate="no">${names}</span>`;

/** @param {Seat} seat */
const cardsHeld = ({ hand = "", pile = "" }) => `${hand} ${pile}`.split(" ").filter(Boolean).length;

/**
 * @param {string} name
 * @param {Seat} seat
 * @param {number} deck
 */
function seatHtml(name, seat, deck) {
  const { laid, won, watches, status } = seat, held = cardsHeld(seat);
  const state = won ? "won" : watches ? "watches" : "";
  return `<div class="seat ${state}" style="--seat: var(--${name.toLowerCase()})">
    <div class="laid" translate="no">${laid}</div>
    <div class="name"><b translate="no">${name}</b>
      ${held || !status ? `<small>has ${held}</small>` : ""} ${
    status ? `<em>${status}</em>` : ""
  }</div>
    <div class="spread${held ? "" : " empty"}"
      style="--cards: ${Math.max(held - 1, 1)}; --share: ${(held - 1) / deck}"></div></div>`;
}

/**
 * @param {string} name
 * @param {Seat} seat
 */
function handHtml(name, { hand = "", pile = "" }) {
  const aside = pile && ` <b>Side pile, to be shuffled:</b> ${asCards(pile)}`;
  return hand || pile ? `<p><b>${name}'s hand:</b> ${asCards(hand)}${aside}</p>` : "";
}

/**
 * Animate copies of the laid cards to the winner's hand. The cards themselves stay readable.
 * @param {HTMLElement} table
 * @param {number} roundMs The milliseconds that a round lasts.
 */
function flyToWinner(table, roundMs) {
  const goal = one(table, ".won .spread")?.getBoundingClientRect();
  for (const card of goal ? all(table, ".card:not(.flying)") : []) {
    const { x, y, width, height } = card.getBoundingClientRect();
    const copy = /** @type {HTMLElement} */ (card.cloneNode(true));
    copy.classList.add("flying");
    copy.ariaHidden = "true";
    Object.assign(copy.style, { left: `${card.offsetLeft}px`, top: `${card.offsetTop}px` });
    card.parentElement?.prepend(copy);
    const [dx, dy] = [goal.right - x - 0.7 * width, goal.y + (goal.height - height) / 2 - y];
    const landed = { translate: `${dx}px ${dy}px`, scale: 0.35, zIndex: 1 };
    const timing = { delay: 0.35 * roundMs, duration: 0.55 * roundMs, easing: "ease-in-out" };
    copy.animate([{ zIndex: 1 }, landed], timing).onfinish = () => copy.remove();
  }
}
