/** A chart as an SVG or PNG file that carries its title, rules, games and seed. */

import { one, saveFile, tag } from "./dom.js";
import { scenesIn } from "./scenes.js";

const WIDTH = 1060, MARGIN = 30, PNG_SCALE = 2;

/**
 * @param {HTMLElement} figure
 * @param {string} format
 */
export async function savePicture(figure, format) {
  const drawing = await scenesIn(figure)[0].picture?.() ?? "";
  const svg = captioned(
    drawing,
    one(figure, "[data-scene]").ariaLabel ?? "",
    figure.dataset.caption ?? "",
  );
  const blob = new Blob([svg], { type: "image/svg+xml" });
  saveFile(`${figure.dataset.file}.${format}`, format === "svg" ? blob : await png(blob));
}

/**
 * @param {string} drawing
 * @param {string} title
 * @param {string} caption
 */
function captioned(drawing, title, caption) {
  const parsed = new DOMParser().parseFromString(drawing, "image/svg+xml").documentElement;
  const scale = (WIDTH - 2 * MARGIN) / Number(parsed.getAttribute("width"));
  let y = MARGIN / 2;
  /** @type {(text: string, size: number, weight: number) => string} */
  const paragraph = (text, size, weight) =>
    lines(text, `${weight} ${size}px sans-serif`)
      .map((line) =>
        tag(
          "text",
          { x: MARGIN, y: y += 1.4 * size, "font-size": size, "font-weight": weight },
          line,
        )
      )
      .join("");

  const heading = paragraph(title, 24, 700);
  const body = tag("g", { transform: `translate(${MARGIN} ${y + 15}) scale(${scale})` }, drawing);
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
 * The text, escaped, in lines that fit the picture.
 * @param {string} text
 * @param {string} font
 */
function lines(text, font) {
  const ruler =
    /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
  ruler.font = font;
  const rows = [""];
  for (const word of text.split(" ")) {
    if (ruler.measureText(rows.at(-1) + word).width > WIDTH - 3 * MARGIN) rows.push("");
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
