/** Starts and updates a page's charts, scenes and lesson, in the live page and in a saved file. */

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

// A headline is announced once it has stopped changing for this long.
const SETTLING_MS = 1600;
const spoken = document.body.appendChild(document.createElement("p"));
Object.assign(spoken, { className: "unseen answer", role: "status" });
let answer = "", settling = 0;

/** Update all that scripts draw. Call this whenever the content or the theme has changed. */
export function refresh() {
  reserveHeights();
  showCurrentState();
}

/** Like `refresh`, without measuring the slider's stops again, which is too slow during a drag. */
function showCurrentState() {
  showStop(); // first, since it may give the scenes other data
  refreshScenes({ chart, dots, entry, pile, player, steer, walk });
  refreshLesson();
  markWideTables();
  announceAnswer();
}

/** Tell a screen reader the new headline when it changes. The first is read with the page. */
function announceAnswer() {
  const before = answer;
  answer = one(document, ".content h2")?.textContent ?? "";
  if (!before || before === answer) return;
  clearTimeout(settling);
  settling = setTimeout(() => spoken.textContent = answer, SETTLING_MS);
}

/** Mark the tables that need scrolling sideways, so that CSS can show a hint. */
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
