/** A chart or a table as an SVG or PNG file that carries its title, rules, games and seed. */

import { all, drawing, label, one, PAPER, saveFile, tag, textWidth } from "./dom.js";
import { sceneOf } from "./scenes.js";

const WIDTH = 1060, MARGIN = 30, PNG_SCALE = 2;

/**
 * @param {HTMLElement} figure
 * @param {string} format
 */
export async function savePicture(figure, format) {
  const scene = one(figure, "[data-scene]"), { title = "", caption = "" } = figure.dataset;
  const drawn = scene ? await sceneOf(scene)?.picture?.() ?? "" : drawnTable(figure);
  const svg = captioned(drawn, title, caption);
  const blob = new Blob([svg], { type: "image/svg+xml" });
  saveFile(`${figure.dataset.file}.${format}`, format === "svg" ? blob : await png(blob));
}

/** @param {HTMLElement} figure */
function drawnTable(figure) {
  const rows = all(figure, "tr"), names = 250, padding = 10;
  const column = (PAPER.width - names) / (rows[0].children.length - 1);
  let top = 0, svg = "";
  for (const row of rows) {
    let left = 0;
    const cells = all(row, "th, td").map((cell, place) => {
      const width = place ? column * Number(cell.getAttribute("colspan") ?? 1) : names;
      const shade = cell.style.backgroundColor || "none";
      return { x: (left += width) - width, width, shade, words: cellLines(cell, width - padding) };
    });
    const height = 2 * padding + 21 * Math.max(...cells.map(({ words }) => words.length));
    for (const { x, width, shade, words } of cells) {
      svg += tag("rect", { x, y: top, width, height, fill: shade });
      words.forEach(({ text, style }, line) => {
        const y = top + height / 2 + 21 * (line - (words.length - 1) / 2);
        svg += label(x && x + width / 2, y, text, {
          ...style,
          "text-anchor": x ? "middle" : "start",
        });
      });
    }
    svg += tag("path", { d: `M0 ${top += height}H${PAPER.width}`, stroke: "#ccc" });
  }
  return drawing({ ...PAPER, height: top + 1 }, svg);
}

/**
 * A cell's figure, and its small print below that.
 * @param {HTMLElement} cell
 * @param {number} width
 */
function cellLines(cell, width) {
  const note = one(cell, "small")?.textContent ?? "", { asSaved } = cell.dataset;
  const main = cell.textContent.slice(0, cell.textContent.length - note.length);
  const parts = asSaved ? [asSaved] : [main, ...note.split("\n")].filter(Boolean);
  return parts.flatMap((part, place) => {
    const [size, weight] = place ? [13, 400] : [PAPER.em, 700];
    const style = { "font-size": size, "font-weight": weight };
    return lines(part, `${weight} ${size}px sans-serif`, width).map((text) => ({ text, style }));
  });
}

/**
 * @param {string} drawn
 * @param {string} title
 * @param {string} caption
 */
function captioned(drawn, title, caption) {
  const parsed = new DOMParser().parseFromString(drawn, "image/svg+xml").documentElement;
  const scale = (WIDTH - 2 * MARGIN) / Number(parsed.getAttribute("width"));
  let y = MARGIN / 2;
  /** @type {(text: string, size: number, weight: number) => string} */
  const paragraph = (text, size, weight) =>
    lines(text, `${weight} ${size}px sans-serif`, WIDTH - 3 * MARGIN)
      .map((line) =>
        tag(
          "text",
          { x: MARGIN, y: y += 1.4 * size, "font-size": size, "font-weight": weight },
          line,
        )
      )
      .join("");

  const heading = paragraph(title, 24, 700);
  const body = tag("g", { transform: `translate(${MARGIN} ${y + 15}) scale(${scale})` }, drawn);
  y += 20 + scale * Number(parsed.getAttribute("height"));
  const footing = paragraph(caption, 14, 400);
  const paper = tag("rect", { width: "100%", height: "100%", fill: "white" });
  const frame = {
    xmlns: "http://www.w3.org/2000/svg",
    width: WIDTH,
    height: Math.ceil(y + MARGIN),
  };
  const ink = { "font-family": "sans-serif", fill: "#222", color: "#222" };
  return tag("svg", { ...frame, ...ink }, paper + heading + body + footing);
}

/**
 * The text, escaped, in lines that fit.
 * @param {string} text
 * @param {string} font
 * @param {number} width
 */
function lines(text, font, width) {
  const rows = [""];
  for (const word of text.split(" ")) {
    if (rows.at(-1) && textWidth(rows.at(-1) + word, font) > width) rows.push("");
    rows[rows.length - 1] += `${word} `;
  }
  return rows.map((row) => row.replaceAll("&", "&amp;").replaceAll("<", "&lt;"));
}

/**
 * @param {Blob} svg
 * @returns {Promise<Blob>}
 */
async function png(svg) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode();
  const size = { width: PNG_SCALE * image.width, height: PNG_SCALE * image.height };
  const canvas = Object.assign(document.createElement("canvas"), size);
  canvas.getContext("2d")?.drawImage(image, 0, 0, size.width, size.height);
  URL.revokeObjectURL(image.src);
  return new Promise((done) => canvas.toBlob((blob) => blob && done(blob)));
}
