/** An animated histogram of game lengths. It fills in stages: 1 game, 10, 1,000, and then all. */

import {
  all,
  animate,
  colour,
  drawing,
  grouped,
  label,
  onClick,
  one,
  PAPER,
  sizeOf,
  tag,
  ticks,
} from "../../_html/static/dom.js";

const MOST_FALLING = 10; // in a stage of up to this many games, each falls as a dot

/**
 * Create the histogram's scene in `element`, with a button for each stage.
 * @param {HTMLElement} element
 * @returns {import("../../_html/static/scenes.js").Scene}
 */
export function pile(element) {
  /**
   * `firstLengths` holds the lengths of the first games, 0 for one that did not end.
   * `bars` holds the final height of each bar, and `width` is the number of lengths in a bar.
   * @type {{
   *   firstLengths: number[], bars: number[], width: number,
   *   stages: {games: number, name: string, narration: string}[],
   * }}
   */
  let props;
  let stage = Infinity, progress = 1, stop = () => {};

  /**
   * Return the bars' heights once this many games have been counted.
   * @param {number} games
   */
  function barsAfter(games) {
    if (games > props.firstLengths.length) return props.bars;
    const bars = props.bars.map(() => 0);
    for (const length of props.firstLengths.slice(0, games)) {
      const bar = Math.floor((length - 1) / props.width);
      if (bar in bars) bars[bar]++;
    }
    return bars;
  }

  function draw() {
    const box = one(element, ".drawing");
    one(element, ".narration").textContent = props.stages[stage].narration;
    all(element, "button").forEach((button, index) => button.ariaPressed = String(index === stage));
    if (box.clientWidth) box.innerHTML = drawnPile(sizeOf(box), stage, progress);
  }

  /**
   * Return the histogram as SVG, part of the way from the previous stage to this one.
   * @param {import("../../_html/static/dom.js").Size} size
   * @param {number} stage
   * @param {number} progress From 0 to 1.
   */
  function drawnPile(size, stage, progress) {
    const { width, height, em } = size, left = 4.6 * em, baseline = height - 3.2 * em;
    const { games } = props.stages[stage], before = props.stages[stage - 1]?.games ?? 0;
    const start = barsAfter(before), end = barsAfter(games), falling = games <= MOST_FALLING;
    const grown = falling ? Math.floor(progress) : progress;
    const bars = end.map((count, bar) => start[bar] + (count - start[bar]) * grown);
    const top = Math.max(...bars, 3), span = bars.length * props.width;
    /** @type {(rounds: number) => number} */
    const x = (rounds) => left + (width - left - em) * rounds / (span + props.width);
    /** @type {(games: number) => number} */
    const y = (games) => baseline - (baseline - em) * games / top;

    let svg = "";
    for (const count of ticks(top, 4)) {
      svg += tag("path", { d: `M${left} ${y(count)}H${width}`, stroke: "gray", opacity: 0.3 });
      svg += label(left - 0.4 * em, y(count), grouped(count), { "text-anchor": "end" });
    }
    for (const rounds of ticks(span, width / (7 * em))) {
      svg += label(x(rounds), baseline + em, grouped(rounds));
    }
    svg += label((left + width) / 2, height - 0.8 * em, "Rounds that the game took", {
      "font-weight": 600,
    });
    svg += label(-baseline / 2, 0.7 * em, "How many games", {
      transform: "rotate(-90)",
      "font-weight": 600,
    });

    const d = bars.map((count, bar) =>
      count ? `M${x((bar + 1) * props.width)} ${baseline}V${y(count)}` : ""
    );
    const barSpacing = x(props.width) - x(0);
    const thickness = Math.max(0.9 * barSpacing, falling ? 5 : 0);
    // Bars narrower than a pixel overlap. Alternate ones are then drawn as two see-through layers,
    // so that odd and even lengths each keep an outline of their own.
    const isCrowded = !falling && barSpacing < 2;
    const lineStyle = isCrowded
      ? { "stroke-width": 2.1 * barSpacing, opacity: 0.75 }
      : { "stroke-width": thickness, opacity: 1 };
    for (const layer of [0, 1]) {
      const outline = d.filter((_, bar) => bar % 2 === layer).join("");
      svg += tag("path", { d: outline, stroke: colour("length"), ...lineStyle });
    }
    for (const length of falling && progress < 1 ? props.firstLengths.slice(before, games) : []) {
      if (length) {
        svg += tag("circle", {
          cx: x(length),
          cy: y(1) * progress ** 2,
          r: 7,
          fill: colour("length"),
        });
      }
    }
    return drawing(size, svg);
  }

  /**
   * Animate the stage with this index.
   * @param {number} next
   */
  function show(next) {
    stage = next;
    stop();
    stop = animate(props.stages[stage].games <= MOST_FALLING ? 0.9 : 1.6, (done) => {
      progress = done;
      draw();
    });
  }
  onClick("button", (button) => show(all(element, "button").indexOf(button)), element);
  return {
    update(next) {
      props = next;
      stage = Math.min(stage, props.stages.length - 1);
      const buttons = props.stages.map(({ name }) => `<button type="button">${name}</button>`);
      element.innerHTML = `<div class="drawing"></div><div class="row playback">${
        buttons.join("")
      }</div>
        <p class="narration" role="status"></p>`;
    },
    draw,
    restart: () => show(0),
    advance() {
      if (stage === props.stages.length - 1) return false;
      show(stage + 1);
      return true;
    },
    retreat() {
      if (!stage) return false;
      show(stage - 1);
      return true;
    },
    picture: () => drawnPile(PAPER, props.stages.length - 1, 1),
  };
}
