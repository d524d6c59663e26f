/** Finds room to write the names of a chart's lines and bars beside them, in place of a legend. */

import { textWidth } from "./dom.js";

const CELL = 4; // pixels
export const AXES = { wide: 62, tall: 58 }; // about what their numbers and titles take
const ANCHORS_TRIED = 24, LEADERS = [14, 30, 55, 90, 140, 200];
const DIRECTIONS = [[0.7, 0.7], [0.15, 1], [1, 0.15], [-0.7, 0.7], [-0.7, -0.7], [0.7, -0.7]];
const LONG_LEADER = 100;
// Among more lines than this, a name must point to where its line runs alone.
const FEW_LINES = 2;
const TAKEN = 1 << 30;

/** @typedef {{x: number, y: number, left: number, up: number}} Point As data, and in pixels. */

/**
 * Return a Plotly annotation for each series, or undefined if one of them finds no room.
 * @param {{data: any[], layout: any}} figure Its layout has a size and a font.
 */
export function directLabels({ data, layout }) {
  const { font, yaxis: { domain = [0, 1] } } = layout;
  const wide = layout.width - AXES.wide, tall = (layout.height - AXES.tall) * domain[1];
  const across = scale(layout.xaxis, data.flatMap(({ x }) => x), wide);
  const upward = scale(layout.yaxis, [0, ...data.flatMap(({ y }) => y)], tall);
  const grid = new Grid(wide, tall);
  const series = data.map((trace, index) => {
    /** @type {Point[]} */
    const points = [...trace.x.keys()].filter((at) => trace.y[at] !== null).map((at) => {
      const [x, y] = [trace.x[at], trace.y[at]];
      return { x, y, left: across(x), up: upward(y) };
    }).filter(({ left, up }) => grid.holds(left, up));
    const isSolid = trace.type === "bar" || trace.fill === "tozeroy";
    points.forEach((point, at) => {
      const from = isSolid ? { left: point.left, up: 0 } : points[at - 1] ?? point;
      grid.along(from, point, (cell) => grid.cells[cell] |= 1 << index);
    });
    return { trace, isSolid, mark: 1 << index, points: points.filter(({ y }) => y || !isSolid) };
  });
  for (const { x0 } of layout.shapes ?? []) grid.take(across(x0), 0, 1, tall);

  const labels = [];
  // Label the lowest series first, since it has the fewest free places.
  series.sort((one, other) => peak(one.points) - peak(other.points));
  for (const { trace, isSolid, mark, points } of series) {
    if (trace.showlegend === false || !points.length) continue;
    const ink = trace.line?.color ?? trace.marker?.color;
    const width = textWidth(trace.name, `${font.size}px ${font.family}`) + (isSolid ? 20 : 6);
    const spot = bestSpot(
      grid,
      { points, mark, isSolid, needsRoom: data.length > FEW_LINES },
      width,
      1.3 * font.size,
    );
    if (!spot) return undefined;
    const { point, dx, dy, box } = spot;
    // Bars have a swatch, which says as much as a long line across the others would.
    const isPointed = !isSolid || Math.hypot(dx, dy) < LONG_LEADER;
    grid.take(...box);
    grid.along(
      point,
      { left: point.left + dx, up: point.up + dy },
      (at) => grid.cells[at] |= TAKEN,
    );
    labels.push({
      text: isSolid ? `<span style="color:${ink}">■</span> ${trace.name}` : trace.name,
      x: point.x,
      y: layout.yaxis.type === "log" ? Math.log10(point.y) : point.y,
      ax: dx,
      ay: -dy,
      xanchor: dx > 0 ? "left" : "right",
      yanchor: "middle",
      arrowcolor: isPointed ? ink : "transparent",
      arrowwidth: 1.2,
      arrowhead: isSolid ? 0 : 6,
      borderpad: 0,
    });
  }
  return labels;
}

/** @param {Point[]} points */
const peak = (points) => Math.max(1, ...points.map(({ up }) => up));

/**
 * Return a function from data values to pixels, near enough to tell what would overlap.
 * @param {{type?: string, range?: number[]}} axis
 * @param {number[]} values
 * @param {number} pixels
 */
function scale({ type, range }, values, pixels) {
  const [low, high] = range ?? [
    values.reduce((one, other) => Math.min(one, other)),
    1.05 * values.reduce((one, other) => Math.max(one, other)),
  ];
  return (/** @type {number} */ value) =>
    pixels * ((type === "log" ? Math.log10(value) : value) - low) / (high - low);
}

/**
 * Find the best place for a label: a free box, on a short and clear line to a point of its series.
 * @param {Grid} grid
 * @param {{points: Point[], mark: number, isSolid: boolean, needsRoom: boolean}} series
 * @param {number} width
 * @param {number} height
 */
function bestSpot(grid, { points, mark, isSolid, needsRoom }, width, height) {
  const stride = Math.ceil(points.length / ANCHORS_TRIED);
  const highest = peak(points);
  let best, least = Infinity;
  for (const point of points.filter((_, at) => at % stride === 0)) {
    const crowding = isSolid ? 0 : grid.count(~mark, point.left - 6, point.up - 6, 12, 12);
    if (crowding && needsRoom) continue;
    for (const length of LEADERS) {
      for (
        const [preference, [dx, dy]] of DIRECTIONS.map((way) => way.map((n) => n * length))
          .entries()
      ) {
        const end = { left: point.left + dx, up: point.up + dy };
        /** @type {[number, number, number, number]} */
        const box = [end.left - (dx > 0 ? 0 : width), end.up - height / 2, width, height];
        let cost = length + 6 * preference + 25 * crowding - 140 * Math.sqrt(point.up / highest);
        cost += isSolid ? 80 * point.left / grid.wide : 0; // a long tail says little
        grid.along(point, end, (cell) => cost += grid.cells[cell] & ~mark ? 3 : 0);
        if (cost < least && grid.isFree(...box)) [best, least] = [{ point, dx, dy, box }, cost];
      }
    }
  }
  return best;
}

/** A coarse grid over the plot. Each cell has a bit for each series that is drawn there. */
class Grid {
  /**
   * @param {number} wide
   * @param {number} tall
   */
  constructor(wide, tall) {
    this.wide = wide;
    this.tall = tall;
    this.columns = Math.ceil(wide / CELL) + 1;
    this.cells = new Int32Array(Math.max(this.columns * (Math.ceil(tall / CELL) + 1), 0));
  }

  /** @type {(left: number, up: number) => boolean} */
  holds = (left, up) => left >= 0 && left <= this.wide && up >= 0 && up <= this.tall;

  /** @type {(left: number, up: number) => number} */
  cell = (left, up) => Math.round(up / CELL) * this.columns + Math.round(left / CELL);

  /**
   * @param {{left: number, up: number}} from
   * @param {{left: number, up: number}} to
   * @param {(cell: number) => unknown} visit
   */
  along(from, to, visit) {
    const [dx, dy] = [to.left - from.left, to.up - from.up];
    const steps = Math.ceil(Math.hypot(dx, dy) / CELL) || 1;
    for (let step = 0; step <= steps; step++) {
      visit(this.cell(from.left + dx * step / steps, from.up + dy * step / steps));
    }
  }

  /** @type {(...box: number[]) => number[]} */
  within = (left, up, width, height) => {
    const cells = [];
    for (let x = left; x < left + width + CELL / 2; x += CELL) {
      for (let y = up; y < up + height + CELL / 2; y += CELL) {
        if (this.holds(x, y)) cells.push(this.cell(x, y));
      }
    }
    return cells;
  };

  /** @type {(marks: number, ...box: number[]) => number} */
  count = (marks, ...box) => this.within(...box).filter((cell) => this.cells[cell] & marks).length;

  /** @type {(...box: number[]) => void} */
  take = (...box) => this.within(...box).forEach((cell) => this.cells[cell] |= TAKEN);

  /** @type {(...box: number[]) => boolean} */
  isFree = (left, up, width, height) =>
    this.holds(left, up) && this.holds(left + width, up + height) &&
    !this.count(~0, left, up, width, height);
}
