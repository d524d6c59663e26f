/** Brings a page of content to life, in the dashboard and in a saved file alike. */

import { chart } from "./chart.js";
import { all, onClick, one } from "./dom.js";
import { dots } from "../../_pages/real_cards/dots.js";
import { entry } from "../../_pages/real_cards/entry.js";
import { printHandout } from "../../_pages/real_cards/handout.js";
import { refreshLesson } from "../../_pages/parity/lesson.js";
import { savePicture } from "./picture.js";
import { pile } from "../../_pages/parity/pile.js";
import { player } from "../../_pages/replay/player.js";
import { refreshScenes } from "./scenes.js";
import { reserveHeights, showStop } from "./stops.js";
import { letScrollsPassSliders } from "./touch.js";
import { steer, walk } from "../../_pages/parity/walks.js";

// It waits this long for the answer to stop changing, as it does while games come in.
const SETTLING_MS = 1600;
const spoken = document.body.appendChild(document.createElement("p"));
Object.assign(spoken, { className: "unseen answer", role: "status" });
let answer = "", settling = 0;

/** Call this whenever the content or the theme has changed. */
export function refresh() {
  reserveHeights();
  showCurrentState();
}

function showCurrentState() {
  showStop(); // first, since it may give the scenes other data
  refreshScenes({ chart, dots, entry, pile, player, steer, walk });
  refreshLesson();
  markWideTables();
  announceAnswer();
}

/** A screen reader reads the first answer in its place, and is told of each later one. */
function announceAnswer() {
  const before = answer;
  answer = one(document, ".content h2")?.textContent ?? "";
  if (!before || before === answer) return;
  clearTimeout(settling);
  settling = setTimeout(() => spoken.textContent = answer, SETTLING_MS);
}

/** A table that is cut off says so. */
function markWideTables() {
  for (const scroller of all(document, ".scroller")) {
    scroller.dataset.state = scroller.scrollWidth > scroller.clientWidth + 1 ? "wide" : "";
  }
}

letScrollsPassSliders();
addEventListener("resize", markWideTables);
addEventListener("resize", reserveHeights);
document.fonts.addEventListener("loadingdone", reserveHeights);
addEventListener("input", ({ target }) => {
  if (target instanceof Element && target.matches(".stops input")) showCurrentState();
});
onClick("[data-print]", printHandout);
matchMedia("print").addEventListener("change", refresh);
onClick("[data-picture]", ({ dataset }) => {
  savePicture(one(document, `figure[data-name="${dataset.of}"]`), dataset.picture ?? "");
});
