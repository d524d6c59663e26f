/** A chart or a table as an SVG or PNG file that carries its title, rules, games and seed. */

import { all, drawing, label, one, PAPER, saveFile, tag, textWidth } from "./dom.js";
import { sceneOf } from "./scenes.js";

const WIDTH = 1060, MARGIN = 30, PNG_SCALE = 2;
// Font sizes. A blog shows the picture at about 680 pixels, where the caption still has 14.
const TITLE = 30, FINDING = 26, CAPTION = 22, CELL_NOTE = 17, CELL_LINE = 24;

/**
 * Download a figure as a file.
 * @param {HTMLElement} figure
 * @param {string} format "svg" or "png"
 */
export async function savePicture(figure, format) {
  const scene = one(figure, "[data-scene]");
  const drawn = scene ? await sceneOf(scene)?.picture?.() ?? "" : drawnTable(figure);
  const svg = captioned(drawn, figure.dataset);
  const blob = new Blob([svg], { type: "image/svg+xml" });
  saveFile(`${figure.dataset.file}.${format}`, format === "svg" ? blob : await png(blob));
}

/**
 * The figure's HTML table, drawn as SVG.
 * @param {HTMLElement} figure
 */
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
    const height = 2 * padding + CELL_LINE * Math.max(...cells.map(({ words }) => words.length));
    for (const { x, width, shade, words } of cells) {
      svg += tag("rect", { x, y: top, width, height, fill: shade });
      words.forEach(({ text, style }, line) => {
        const y = top + height / 2 + CELL_LINE * (line - (words.length - 1) / 2);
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
 * The lines of text in a cell: its value, and then its small print.
 * @param {HTMLElement} cell
 * @param {number} width
 */
function cellLines(cell, width) {
  const note = one(cell, "small")?.textContent ?? "", { asSaved } = cell.dataset;
  const main = cell.textContent.slice(0, cell.textContent.length - note.length);
  const parts = asSaved ? [asSaved] : [main, ...note.split("\n")].filter(Boolean);
  return parts.flatMap((part, place) => {
    const [size, weight] = place ? [CELL_NOTE, 400] : [PAPER.em, 700];
    const style = { "font-size": size, "font-weight": weight };
    return lines(part, `${weight} ${size}px sans-serif`, width).map((text) => ({ text, style }));
  });
}

/**
 * A drawing on white paper, with its title and finding above it and its caption below.
 * @param {string} drawn SVG
 * @param {DOMStringMap} words
 */
function captioned(drawn, { title = "", finding = "", caption = "" }) {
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

  const heading = paragraph(title, TITLE, 700) + (finding && paragraph(finding, FINDING, 400));
  const body = tag("g", { transform: `translate(${MARGIN} ${y + 15}) scale(${scale})` }, drawn);
  y += 20 + scale * Number(parsed.getAttribute("height"));
  const footing = caption.split("\n").map((text) => paragraph(text, CAPTION, 400)).join("");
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
 * The text wrapped into lines of at most this width, each escaped for XML.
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
  return rows.map((row) => new XMLSerializer().serializeToString(new Text(row)));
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
