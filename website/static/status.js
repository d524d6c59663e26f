/** Fills in the status panel. Its fixed sentences are in pages.py, and site.css shows them. */

import { one } from "../../warsim/_html/static/dom.js";

// Before this, the speed so far says little about the time left.
const SECONDS_TO_JUDGE_BY = 1.5;
// A longer gap between two chunks is a pause, which says nothing about the speed.
const LONGEST_GAP_SECONDS = 2;

/** @typedef {import("./boot.js").Asset} Asset */

/**
 * Show how much of these files has come, and how long the rest will take.
 * @param {Asset[]} assets
 * @returns {() => import("./boot.js").OnProgress} Makes a listener for one of the downloads.
 */
export function trackProgress(assets) {
  const total = assets.reduce((sum, { size }) => sum + size, 0);
  let come = 0, downloaded = 0, seconds = 0, lastHeard = performance.now();

  function show() {
    const sentences = [`${megabytes(come)} of ${megabytes(total)} MB has come.`];
    if (come >= total) sentences.push("Starting up…");
    else if (downloaded && seconds > SECONDS_TO_JUDGE_BY) {
      const left = (total - come) / downloaded * seconds;
      sentences.push(`The rest will take about ${duration(left)}.`);
    }
    one(document, "#progress-text").textContent = sentences.join(" ");
    one(document, "#starting progress").setAttribute("value", String(come / total));
  }

  show();
  return () => {
    let before = 0;
    return (bytes, isCached) => {
      const now = performance.now();
      come += bytes - before; // which is negative when a download starts again
      if (!isCached) {
        downloaded += Math.max(bytes - before, 0);
        seconds += Math.min((now - lastHeard) / 1000, LONGEST_GAP_SECONDS);
      }
      [before, lastHeard] = [bytes, now];
      show();
    };
  };
}

/** @param {number} bytes */
const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

/** @param {number} seconds It is rounded up, to five seconds or to a minute. */
function duration(seconds) {
  const [count, unit] = seconds > 90
    ? [Math.ceil(seconds / 60), "minute"]
    : [5 * Math.ceil(seconds / 5), "second"];
  return count.toLocaleString("en", { style: "unit", unit, unitDisplay: "long" });
}

/** @param {import("../../warsim/_live/static/moves.js").Move[]} moves Those that wait for Python. */
export function showTypedGames(moves) {
  const typed = moves.flatMap((move) => move.observed?.add ?? []).join(", ");
  one(document, "#typed").textContent = typed && `Games waiting to be added: ${typed}`;
}

/** @param {string} reason Why a file could not be made. It stays until the next click. */
export function showRefusal(reason) {
  const message = Object.assign(one(document, "#refusal"), { textContent: reason, hidden: false });
  document.documentElement.classList.add("refused");
  addEventListener("pointerdown", () => {
    message.hidden = true;
    document.documentElement.classList.remove("refused");
  }, { once: true });
}
