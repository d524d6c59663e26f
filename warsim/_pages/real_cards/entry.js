/**
 * The box for a class's game lengths. The server holds the list: each entry goes to it as a move of
 * its own, so nothing typed ahead of its answer can be lost or overwritten.
 */

import { grouped, onClick, one } from "../../_html/static/dom.js";
import { host } from "../../_html/static/host.js";

const FORM = `
  <form class="row">
    <label>Rounds in a game you played
      <textarea rows="1" inputmode="numeric" enterkeyhint="enter" spellcheck="false"
        placeholder="Type or paste"></textarea>
    </label>
    <button class="primary">Add</button>
    <button type="button" data-drop="last">Take back</button>
    <span role="status" class="note">Press Enter after each game.</span>
  </form>
  <div class="notice" hidden>
    <button class="quiet close" aria-label="Dismiss">✕</button><div role="alert"></div>
  </div>`;
const LIST = `<details hidden><summary></summary><div><div class="row"></div></div></details>`;

/**
 * @param {HTMLElement} element
 * @returns {import("../../_html/static/scenes.js").Scene}
 */
export function entry(element) {
  element.innerHTML = (host.live ? FORM : "") + LIST;
  if (host.live) listen(element);
  return {
    /** @param {{lengths: number[]}} props */
    update({ lengths }) {
      const list = one(element, "details"), had = list.contains(document.activeElement);
      const latest = lengths.slice(-8).join(", "), more = lengths.length > 8 ? "…, " : "";
      list.hidden = !lengths.length;
      one(list, "summary").textContent = `Your games (${
        grouped(lengths.length)
      }): ${more}${latest}`;
      one(list, ".row").innerHTML = host.live ? lengths.map(chip).join("") : lengths.join(", ");
      if (had) one(element, list.hidden ? "textarea" : "summary")?.focus();
    },
  };
}

/** @param {number} length */
const chip = (length) =>
  `<button data-drop="${length}" aria-label="Take back ${length}">${length} ✕</button>`;

/** @param {HTMLElement} element */
function listen(element) {
  const box = /** @type {HTMLTextAreaElement} */ (one(element, "textarea"));
  const form = one(element, "form"), notice = one(element, ".notice");
  const status = one(form, "[role=status]"), problems = one(notice, "[role=alert]");

  /** @param {{add: string} | {drop: number | string}} observed */
  async function edit(observed) {
    const { text = "", problem } = await host.send({ observed });
    status.textContent = text;
    if (!problem) return;
    // It stays until dismissed, since whoever types may be looking at the class.
    notice.hidden = false;
    problems.append(Object.assign(document.createElement("p"), { textContent: problem }));
  }

  /** @param {Event} event */
  function add(event) {
    event.preventDefault();
    if (box.value.trim()) edit({ add: box.value });
    box.value = "";
    box.focus();
    // The class should see its dot land, but the Add button must stay under the pointer.
    const below = one(document, "[data-scene=dots]")?.getBoundingClientRect().bottom;
    if (event.type !== "submit" && below > innerHeight) element.scrollIntoView();
  }

  form.addEventListener("submit", add);
  box.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.isComposing) add(event);
  });
  // Several lines would not show in the box, so they are added at once.
  box.addEventListener("input", (event) => /[\n\t]/.test(box.value) && add(event));
  // A tap on a button must not put a phone's keyboard away.
  form.addEventListener("mousedown", (event) => {
    if (event.target instanceof HTMLButtonElement) event.preventDefault();
  });
  onClick("[data-drop]", ({ dataset }) => edit({ drop: Number(dataset.drop) || "last" }), element);
  onClick(".close", () => {
    notice.hidden = true;
    problems.replaceChildren();
    box.focus();
  }, element);
}
