/** Cut Replay's chart off at the round on show, so that it does not give away the end. */

import { AXES } from "../../_html/static/labels.js";

const FIRST_SPAN = 40; // rounds

/**
 * @param {{data: any[], layout: any}} figure The whole game, with the players' lines first.
 * @param {number} round
 * @param {number[]} cards How many each player holds now, since a long game's lines skip rounds.
 */
export function playedSoFar({ data, layout }, round, cards) {
  const traces = data.map((trace, seat) => {
    const known = trace.x.filter((/** @type {number} */ x) => x <= round).length;
    const [x, y] = [trace.x.slice(0, known), trace.y.slice(0, known)];
    return { ...trace, ...cards[seat] ? { x: [...x, round], y: [...y, cards[seat]] } : { x, y } };
  });
  const span = FIRST_SPAN * 2 ** Math.max(Math.ceil(Math.log2(round / FIRST_SPAN)), 0);
  const xaxis = { ...layout.xaxis, range: [0, Math.min(span, layout.xaxis.range[1])] };
  const annotations = namesAtTheEnds(traces.filter(({ mode }) => mode === "lines"), layout);
  const margin = { ...layout.margin, r: 2 * layout.font.size };
  return { data: traces, layout: { ...layout, xaxis, annotations, margin, showlegend: false } };
}

/**
 * Label the end of each line with its player's name, shifting labels up where they would overlap.
 * @param {any[]} lines
 * @param {any} layout
 */
function namesAtTheEnds(lines, { yaxis: { range }, height, font }) {
  const pixels = (height - AXES.tall) / (range[1] - range[0]);
  let free = -Infinity;
  return lines.filter(({ y }) => y.at(-1)).sort((one, other) => one.y.at(-1) - other.y.at(-1))
    .map(({ name, x, y }) => {
      const own = y.at(-1) * pixels, given = Math.max(own, free);
      free = given + font.size;
      const place = { x: x.at(-1), y: y.at(-1), yshift: given - own, xanchor: "left", xshift: 4 };
      return { text: `<b>${name}</b>`, showarrow: false, ...place };
    });
}
