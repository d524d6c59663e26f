/** Connects the live page to its answers: those made at build time, and then Python's. */

import { all, onClick, one } from "../../warsim/_html/static/dom.js";
import { host } from "../../warsim/_html/static/host.js";
import { BASE, wholeAddress } from "../../warsim/_live/static/history.js";
import { fill, show, startPage } from "../../warsim/_live/static/live.js";
import { connect, send, unansweredMoves } from "../../warsim/_live/static/moves.js";
import { builtAnswers } from "./built.js";
import { pythonWorker } from "./python.js";
import { showRefusal, showTypedGames, trackProgress } from "./status.js";

/** @typedef {import("../../warsim/_live/static/moves.js").Request} Request */

const DRAWING_MS = 300, SAVED_MOVES = "warsim moves";
const { classList } = document.documentElement;

/**
 * @param {any} program What `write_program` in build.py wrote.
 * @param {import("./boot.js").Boot} boot
 */
export function startSite(program, boot) {
  const opened = tidyAddress();
  const isEmbedded = new URLSearchParams(opened.query).get("embed")?.toLowerCase() === "true";
  classList.toggle("embedded", isEmbedded);

  const built = builtAnswers(program.answers, program.parameters, BASE);
  const largeFiles = [program.plotly, ...Object.values(program.python)];
  const newListener = trackProgress(largeFiles);
  const python = pythonWorker(program, boot, { base: BASE, isEmbedded }, newListener, (answer) => {
    builtFrom = undefined;
    showAnswer(answer);
  });
  /** @type {string | undefined} The address on show, until Python has given an answer. */
  let builtFrom = location.href;
  /** @type {Request | undefined} */
  let latest;
  /** @type {Record<string, Promise<string>>} */
  const builtTexts = {};
  let openQuestions = 0;

  /** @param {Request} request It gets a built answer if it has one and Python is not ready. */
  async function deliver(request) {
    python.setRequest(latest = request);
    showTypedGames(request.moves);
    const found = builtFrom && !python.isReady() && built.find(builtFrom, request.moves);
    classList.toggle("needs-python", !found);
    if (!found) return void python.start();
    const text = await (builtTexts[found.path] ??= boot.download(found).then((f) => f.text()));
    if (request !== latest || python.isReady()) return;
    python.setRequest(undefined);
    builtFrom = found.addresses[0];
    showAnswer({ ...JSON.parse(text), done: request.moves.at(-1)?.number ?? 0 });
  }

  /** @param {Request} request Its last move asks for a file, the Share dialog or a QR code. */
  async function ask(request) {
    const { download } = request.moves.at(-1) ?? {};
    classList.toggle("asking", ++openQuestions > 0);
    const reply = await python.ask(request, download === "page.html" ? await plotly : undefined);
    classList.toggle("asking", --openQuestions > 0);
    if (reply.refusal) showRefusal(reply.refusal);
    return reply;
  }

  const plotly = boot.download(program.plotly, {
    onProgress: newListener(),
    onTrouble(trouble) {
      classList.toggle("no-charts", Boolean(trouble));
      boot.showTrouble("plotly", trouble);
    },
  });
  startPage(
    plotly.then((file) => URL.createObjectURL(file.slice(0, file.size, "text/javascript"))),
  );
  connect(deliver, ask);
  showPlaceholders(opened, isEmbedded);
  deliver({ visit: opened, moves: [] }).then(() => isEmbedded || keepMovesOverReload());
  enableButtons(isEmbedded);

  // The chart comes first, and only then the far larger download. An embed may never need that.
  if (!isEmbedded && "WebAssembly" in self) {
    host.plotly().then(() => setTimeout(python.start, DRAWING_MS));
  }
  boot.keepOnly([...largeFiles, ...program.answers]);
}

/** Put the address into the form that every host serves, and return its path and query. */
function tidyAddress() {
  // 404.html passes a stray path on after a #.
  const given = location.hash.match(/^#\/(.*)/)?.[1] ??
    location.pathname.slice(new URL(BASE).pathname.length);
  const path = given.replace(/(^|\/)(index\.html)?$/, "");
  history.replaceState(null, "", wholeAddress(path + location.search));
  return { path, query: location.search.slice(1) };
}

/**
 * Treat what the HTML holds as a first answer, so that moves can be made before the real one.
 * @param {{path: string, query: string}} opened
 * @param {boolean} isEmbedded
 */
function showPlaceholders(opened, isEmbedded) {
  const slots = all(document, "[data-slot]");
  show({
    done: 0,
    replies: {},
    visit: opened,
    address: isEmbedded ? null : `/${opened.path}${location.search}`,
    title: document.title,
    slots: Object.fromEntries(slots.map((slot) => [slot.dataset.slot, slot.innerHTML])),
  });
  for (const slot of slots) fill(slot.dataset.slot ?? "", slot.parentElement ?? slot);
}

/** @param {import("../../warsim/_live/static/moves.js").Answer} answer */
function showAnswer(answer) {
  classList.remove("unanswered");
  show(answer);
  showTypedGames(unansweredMoves());
}

/** Moves that wait for Python are not in the address yet, so the tab's storage keeps them. */
function keepMovesOverReload() {
  const save = () => {
    const saved = { address: location.href, moves: unansweredMoves() };
    sessionStorage.setItem(SAVED_MOVES, JSON.stringify(saved));
  };
  try {
    const { address, moves } = JSON.parse(sessionStorage.getItem(SAVED_MOVES) ?? "{}");
    const [{ type }] = /** @type {any[]} */ (performance.getEntriesByType("navigation"));
    if (address === location.href && type !== "navigate") moves.forEach(send);
    addEventListener("pagehide", save);
    addEventListener("visibilitychange", save); // a phone may drop a hidden tab without warning
  } catch {
    // The visitor may have forbidden storage.
  }
}

/** @param {boolean} isEmbedded */
function enableButtons(isEmbedded) {
  onClick("[data-sheet]", (button) => {
    const isOpen = classList.toggle("sheet-open");
    button.ariaExpanded = String(isOpen);
    if (isOpen) {
      one(document, "[data-page] :is(figure, .scroller)")?.scrollIntoView({ block: "nearest" });
    }
  });
  const standard = /** @type {HTMLAnchorElement} */ (one(document, "#standard a"));
  standard.href = wholeAddress(
    `${standard.dataset.folder ?? ""}${isEmbedded ? "?embed=true" : ""}`,
  );
  onClick("#standard a", (_, event) => {
    event.preventDefault(); // loading the page anew would interrupt the download
    if (!isEmbedded) history.pushState(null, "", standard.href);
    send({ back: standard.href });
  });
}
