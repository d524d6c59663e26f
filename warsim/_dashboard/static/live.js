/** The dashboard's side of a page: content goes into its slots, and clicks go to the server. */

import { all, onClick, one, saveFile } from "./dom.js";
import { keepOneEntryPerAction, repeatBackAsMove } from "./history.js";
import { host } from "./host.js";
import { tellStep } from "./lesson.js";
import { morph } from "./morph.js";
import { busy, connect, receive, send } from "./moves.js";
import { refresh } from "./page.js";
import { enableSharing } from "./share.js";

export { connect, receive };

/** @type {WeakMap<Element, Element>} The part that each slot shows. */
const shown = new WeakMap();
/** @type {{name: string, move: string} | undefined} A button whose target the run may yet change. */
let followed;
let theme = "";

/**
 * @param {string} base The dashboard's address, as this browser reaches it.
 * @param {string} plotlyUrl
 */
export function start(base, plotlyUrl) {
  if (host.live) return;
  const script = Object.assign(document.createElement("script"), { src: plotlyUrl });
  const loaded = new Promise((done) => document.head.appendChild(script).onload = done).then(
    host.plotly,
  );
  Object.assign(host, {
    live: true,
    busy,
    plotly: () => loaded,
    set: (/** @type {object} */ set) => send({ set }),
  });
  keepOneEntryPerAction();
  repeatBackAsMove();
  enableSharing(base);
  for (const action of ["pointerup", "keydown", "popstate"]) {
    addEventListener(action, () => followed = undefined, true);
  }
  onClick("[data-move]", makeMove);
  onClick("[data-download]", async (button) => {
    tellStep();
    const { name, text } = await send({
      download: button.dataset.download,
      edition: edition(),
      base,
    });
    if (name && text) saveFile(name, new Blob([text]));
  });
  const watched = { childList: true, subtree: true, attributeFilter: ["class"] };
  new MutationObserver(() => paint(base)).observe(document.body, watched);
  paint(base);
}

/** Which stage of the run is on show. */
const edition = () => one(document, "template[data-edition]")?.dataset.edition;

/** @param {string} base */
function paint(base) {
  const feeds = /** @type {HTMLTemplateElement[]} */ (all(document, "template.feed"));
  const parts = feeds.flatMap((feed) => all(feed.content, "[data-part]")),
    app = one(document, ".stApp");
  let changed = theme !== app.className;
  theme = app.className;
  for (const slot of all(document, "[data-slot]")) {
    const part = parts.find(({ dataset }) => dataset.part === slot.dataset.slot);
    if (!part || shown.get(slot) === part) continue;
    for (const link of all(part, "[data-path]")) {
      link.setAttribute("href", base + link.dataset.path);
    }
    morph(slot, part);
    shown.set(slot, part);
    changed = true;
  }
  if (!changed) return;
  refresh();
  keepFollowing();
}

/**
 * @param {HTMLElement} button
 * @param {MouseEvent} event
 */
function makeMove(button, event) {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return; // a link, opened in another tab
  event.preventDefault();
  const { move = "", follow } = button.dataset;
  followed = follow ? { name: follow, move } : undefined;
  send(JSON.parse(move));
}

/** “Longest” means the longest of the whole run, so it is pressed again when its target changes. */
function keepFollowing() {
  if (!followed) return;
  const move = one(document, `[data-follow="${followed.name}"]`)?.dataset.move;
  if (move && move !== followed.move) send(JSON.parse(followed.move = move));
}
