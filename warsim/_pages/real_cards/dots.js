/** Draw a class's games as dots over a histogram of the computer's, with even above odd. */

import {
  clamp,
  colour,
  drawing,
  grouped,
  label,
  PAPER,
  sizeOf,
  tag,
  ticks,
} from "../../_html/static/dom.js";

const PARITIES = ["even", "odd"];

/**
 * `bars` holds the computer's even and odd games, by bar; `width` is the rounds in a bar.
 * @typedef {{lengths: number[], bars: number[][], width: number, example: boolean}} Props
 */

/**
 * @param {HTMLElement} element
 * @returns {import("../../_html/static/scenes.js").Scene}
 */
export function dots(element) {
  /** @type {Props} */
  let props;
  element.role = "img";
  return {
    update: (next) => props = next,
    draw: () => element.innerHTML = dotsSvg(props, sizeOf(element)),
    picture: () => dotsSvg(props, PAPER),
  };
}

/**
 * @param {Props} props
 * @param {import("../../_html/static/dom.js").Size} size
 */
function dotsSvg({ lengths, bars, width: perBar, example }, { width, height, em }) {
  const span = bars[0].length * perBar, margin = 1.3 * em, bottom = height - 3 * em;
  /** @type {(rounds: number) => number} */
  const x = (rounds) => margin + (width - 2 * margin) * Math.min(rounds / span, 1);
  const games = [0, 1].map((parity) => lengths.filter((length) => length % 2 === parity));
  const peaks = bars.map((row) => Math.max(...row));
  const between = bottom * clamp(peaks[0] / (peaks[0] + peaks[1]), 0.38, 0.62);
  const floors = [between, bottom], rooms = [between - em / 2, bottom - between - em / 2];
  const perGame = Math.min(...rooms.map((room, row) => room / peaks[row]));

  // Shrink the dots until their stacks fit.
  let size = Math.min(2.4 * em, width / 13);
  const fits = () => games.every((own, row) => tallest(stacks(own, x, size)) * size <= rooms[row]);
  while (size > 4 && !fits()) size *= 0.92;

  let svg = "";
  PARITIES.forEach((parity, row) => {
    const floor = floors[row], ink = colour(parity), columns = stacks(games[row], x, size);
    const tops = bars[row].flatMap((count, bar) =>
      count ? `M${x(bar * perBar + (perBar + 1) / 2)} ${floor - count * perGame}` : []
    );
    const thickness = (x(perBar) - x(0)) * (perBar === 1 ? 1.8 : 0.9);
    const pen = { stroke: ink, "stroke-width": thickness };
    svg += tag("path", { d: tops.map((top) => `${top}V${floor}`).join(""), ...pen, opacity: 0.22 });
    svg += tag("path", { d: tops.map((top) => `${top}v1.5`).join(""), ...pen });
    svg += tag("path", { d: `M0 ${floor}H${width}`, stroke: "gray" });
    const rise = Math.min(size, rooms[row] / tallest(columns));
    for (const [centre, stack] of columns) {
      stack.forEach((length, level) => {
        svg += dot(centre, floor - size / 2 - level * rise, size, length, ink, example);
      });
    }
    const count = `${example ? "Example: " : ""}${grouped(games[row].length)} ${parity}`;
    const big = { "text-anchor": "end", "font-size": (example ? 1.3 : 2) * em, "font-weight": 700 };
    svg += label(width - 2, floor - rooms[row] + em, count, big);
  });
  for (const rounds of ticks(span, width / (4 * em))) {
    svg += label(x(rounds), bottom + 0.9 * em, grouped(rounds));
  }
  const beyond = lengths.some((length) => length > span) ? " (longer ones at the edge)" : "";
  svg += label(width / 2, height - 0.8 * em, `Rounds in the game${beyond}`, { "font-weight": 600 });
  return drawing({ width, height, em }, svg);
}

/**
 * Group lengths whose dots would overlap into columns. Return each column's x and its lengths.
 * @param {number[]} lengths
 * @param {(rounds: number) => number} x
 * @param {number} size
 */
function stacks(lengths, x, size) {
  /** @type {[number, number[]][]} */
  const columns = [];
  for (const length of [...lengths].sort((one, other) => one - other)) {
    const last = columns.at(-1);
    if (last && x(length) - last[0] < size) last[1].push(length);
    else columns.push([x(length), [length]]);
  }
  let free = -Infinity;
  for (const column of columns) {
    const [first, stack] = column;
    column[0] = Math.max((first + x(stack[stack.length - 1])) / 2, free);
    free = column[0] + size;
  }
  return columns;
}

/** @param {[number, number[]][]} columns */
const tallest = (columns) => Math.max(1, ...columns.map(([, stack]) => stack.length));

/**
 * Draw one game's dot, with its length on it if there is room. Example games are hollow.
 * @param {number} cx
 * @param {number} cy
 * @param {number} size
 * @param {number} length
 * @param {string} ink
 * @param {boolean} hollow
 */
function dot(cx, cy, size, length, ink, hollow) {
  const paint = { fill: ink, "fill-opacity": hollow ? 0.15 : 1, stroke: ink, "stroke-width": 2 };
  const circle = tag("circle", { cx, cy, r: size / 2 - 1.5, ...paint });
  const type = size * Math.min(0.55, 1.35 / String(length).length);
  const number = { "font-size": type, "font-weight": 700, fill: hollow ? "currentColor" : "black" };
  return circle + (type < 9 ? "" : label(cx, cy, length, number));
}
