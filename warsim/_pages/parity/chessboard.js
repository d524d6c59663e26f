/**
 * Draws a walk on a chessboard, as SVG. A walk is one player's card count (up) after each round
 * (across). A square's colour says whether the round plus the count is even or odd.
 */

import { clamp, colour, drawing, grouped, label, tag } from "../../_html/static/dom.js";

/**
 * @typedef {{first: number, cards: number[]}} Walk `cards[i]` is held after round `first + i`.
 * @typedef {{left: number, wide: number, tall: number, em: number}} Frame The board's pixels.
 * @typedef {{side: number, round: number, cards: number}} View A square's side in pixels,
 *   and the round and card count at the board's lower left corner.
 * @typedef {Frame & View & {x: (round: number) => number, y: (cards: number) => number}} Camera
 *   The part of the board in view, with functions that map a round and a card count to pixels.
 */

const SMALLEST_SQUARE = 12, SMALLEST_STRIPED = 22; // in pixels
let boards = 0; // counts the boards drawn, to give each unique SVG ids

/**
 * Return the SVG of a board with the first part of a walk on it, and a ring where that part ends.
 * @param {import("../../_html/static/dom.js").Size} size
 * @param {Walk} walk
 * @param {number} reached How many rounds to draw. It has a fraction in the middle of a step.
 * @param {string} yTitle
 * @param {number} zoomOut From 0, a close-up of the ring, to 1, as much as stays legible.
 */
export function drawnBoard(size, walk, reached, yTitle, zoomOut = 0) {
  const { width, height, em } = size;
  const frame = { left: 3.4 * em, wide: width - 3.4 * em, tall: height - 3.2 * em, em };
  const done = Math.floor(reached), landed = walk.cards.slice(0, done + 1);
  const rise = (walk.cards[done + 1] ?? landed[done]) - landed[done];
  const round = walk.first + reached, held = landed[done] + rise * (reached - done);
  const camera = cameraAt(frame, walk, round, held, zoomOut),
    { left, wide, tall, x, y, side } = camera;

  const id = `board${boards++}`;
  const stripe = tag("rect", { width: 2, height: 8, fill: "#8a4b00", opacity: 0.3 });
  const tile = { width: 8, height: 8, patternUnits: "userSpaceOnUse" };
  const stripes = tag("pattern", { id: `${id}s`, ...tile, patternTransform: "rotate(45)" }, stripe);
  const clip = tag("clipPath", { id }, tag("rect", { x: left, width: wide, height: tall }));
  const ring = { fill: "none", stroke: "currentColor", "stroke-width": side / 9 };
  const marker = tag("circle", { cx: x(round), cy: y(held), r: side / 2.6, ...ring });
  const soFar = { first: walk.first, cards: landed };
  const board = squares(camera, soFar, `url(#${id}s)`) + walkPath(camera, soFar, round, held);
  const titles =
    label(left + wide / 2, height - 0.8 * em, "Rounds played", { "font-weight": 600 }) +
    label(-tall / 2, 0.7 * em, yTitle, { transform: "rotate(-90)", "font-weight": 600 });
  const clipped = tag("g", { "clip-path": `url(#${id})` }, board + marker);
  const inside = stripes + clip + clipped + axisLabels(camera, walk) + titles;
  return drawing(size, inside);
}

/**
 * Return the camera that keeps the square at (`round`, `held`) in view.
 * @param {Frame} frame
 * @param {Walk} walk
 * @param {number} round
 * @param {number} held
 * @param {number} zoomOut
 * @returns {Camera}
 */
function cameraAt(frame, { first, cards }, round, held, zoomOut) {
  const { left, wide, tall, em } = frame;
  const closeUp = tall / clamp(Math.floor(tall / (1.9 * em)), 8, 13);
  const whole = Math.min(wide / (cards.length + 1), tall / (Math.max(...cards) + 2), closeUp);
  const side = closeUp + (Math.max(whole, SMALLEST_SQUARE) - closeUp) * zoomOut;
  const view = {
    side,
    round: Math.max(round - wide / side + 3 - zoomOut, first),
    cards: Math.max(held - tall / side + 3, 0),
  };
  const x = (/** @type {number} */ n) => left + (n - view.round + 0.5) * side;
  const y = (/** @type {number} */ c) => tall - (c - view.cards + 0.5) * side;
  return { ...frame, ...view, x, y };
}

/**
 * Return the integers whose squares are in view on an axis that starts at `from`.
 * @param {number} from
 * @param {number} span
 */
const integersIn = (from, span) =>
  Array.from({ length: Math.ceil(span) + 1 }, (_, index) => Math.floor(from) + index);

/**
 * Return the SVG of the squares. All are pale but the bottom row and those that the walk landed on.
 * @param {Camera} camera
 * @param {Walk} walk
 * @param {string} stripes
 */
function squares({ x, y, side, wide, tall, round, cards }, walk, stripes) {
  const [pale, full] = [["", ""], ["", ""]];
  for (const n of integersIn(round, wide / side)) {
    for (const c of integersIn(cards, tall / side)) {
      const paths = !c || walk.cards[n - walk.first] === c ? full : pale;
      paths[(n + c) % 2] += `M${x(n) - side / 2} ${y(c) - side / 2}h${side}v${side}h${-side}z`;
    }
  }
  const fills = ["even", "odd"].map((name, parity) =>
    tag("path", { d: pale[parity], fill: colour(name), opacity: parity ? 0.2 : 0.34 }) +
    tag("path", { d: full[parity], fill: colour(name) })
  );
  // Stripes on every small square would hide the chessboard.
  const striped = full[1] + (side < SMALLEST_STRIPED ? "" : pale[1]);
  return fills.join("") + tag("path", { d: striped, fill: stripes });
}

/**
 * Return the SVG of the walk's line, up to (`round`, `held`). A step that changes colour is red.
 * @param {Camera} camera
 * @param {Walk} walk
 * @param {number} round
 * @param {number} held
 */
function walkPath({ x, y, side }, { first, cards }, round, held) {
  const points = cards.map((c, index) => [x(first + index), y(c)]);
  const colourChanges = points.map((point, index) =>
    (cards[index] - cards[index - 1]) % 2 === 0 ? `M${points[index - 1]}L${point}` : ""
  );
  const line = { fill: "none", stroke: "currentColor", "stroke-width": Math.max(side / 20, 1.5) };
  const red = { stroke: colour("break"), "stroke-width": Math.max(side / 5, 5) };
  return tag("polyline", { ...line, points: [...points, [x(round), y(held)]].join(" ") }) +
    tag("path", { d: colourChanges.join(""), ...red }) +
    points.map(([cx, cy]) => tag("circle", { cx, cy, r: side / 7, fill: "currentColor" })).join("");
}

/**
 * Return the SVG of the numbers on both axes. If not every round's number fits, those shown have
 * the parity of the walk's last round.
 * @param {Camera} camera
 * @param {Walk} walk
 */
function axisLabels({ x, y, side, left, wide, tall, em, round, cards }, walk) {
  const last = walk.first + walk.cards.length - 1;
  const needed = (grouped(Math.ceil(round + wide / side)).length * 0.6 + 0.4) * em / side;
  const across = needed > 1 ? 2 * Math.ceil(needed / 2) : 1;
  const rounds = integersIn(round, wide / side)
    .filter((n) => (last - n) % across === 0 && x(n) > left && x(n) < left + wide - em / 2)
    .map((n) => label(x(n), tall + 0.9 * em, grouped(n)));
  const counts = integersIn(cards, tall / side)
    .filter((c) => c % Math.ceil(1.1 * em / side) === 0 && y(c) > em / 2 && y(c) < tall)
    .map((c) => label(left - 0.4 * em, y(c), c, { "text-anchor": "end" }));
  return [...rounds, ...counts].join("");
}
