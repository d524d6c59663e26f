/**
 * The box for a class's game lengths. The server holds the list: each entry goes to it as a move of
 * its own, so nothing typed ahead of its answer can be lost or overwritten.
 */

import { all, grouped, onClick, one } from "../../_html/static/dom.js";
import { host } from "../../_html/static/host.js";
import { review } from "./pasted.js";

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
  const list = one(element, "details");
  if (host.live) listen(element);
  /** @type {number[]} */
  let lengths = [];
  let shown = "";
  return {
    /** @param {{lengths: number[]}} props */
    update: (props) => void ({ lengths } = props),
    answered() {
      // A chip that has been clicked is gone, and must not come back before the server knows.
      if (host.busy("observed") || shown === `${lengths}`) return;
      shown = `${lengths}`;
      const had = list.contains(document.activeElement);
      const latest = `${lengths.length > 8 ? "…, " : ""}${lengths.slice(-8).join(", ")}`;
      list.hidden = !lengths.length;
      one(list, "summary").textContent = `Your games (${grouped(lengths.length)}): ${latest}`;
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

  /** @param {{add: string} | {drop: number | string, after?: number}} observed */
  async function edit(observed) {
    const { text = "", problem, table } = await host.send({ observed });
    status.textContent = text;
    if (table) {
      const accepted = await review(element, table);
      if (accepted.length) edit({ add: `?observed=${accepted.join("+")}` });
      box.focus();
    }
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
  }

  form.addEventListener("submit", add);
  box.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.isComposing) add(event);
  });
  // A paste is an entry of its own, whatever is half typed in the box.
  box.addEventListener("beforeinput", (event) => {
    const text = event.data ?? "", isPaste = /Paste|Drop/.test(event.inputType);
    if (!text.trim() || !(isPaste || /[\n\t]/.test(text))) return;
    event.preventDefault();
    edit({ add: text });
  });
  // Some phones' keyboards have no Enter key, only a line break.
  box.addEventListener("input", (event) => /[\n\t]/.test(box.value) && add(event));
  // A tap on a button must not put a phone's keyboard away.
  form.addEventListener("mousedown", (event) => {
    if (event.target instanceof HTMLButtonElement) event.preventDefault();
  });
  onClick("[data-drop=last]", () => edit({ drop: "last" }), element);
  onClick("details [data-drop]", (pressed) => {
    const { drop } = pressed.dataset;
    edit({ drop: Number(drop), after: all(element, `[data-drop="${drop}"]`).indexOf(pressed) });
    one(element, "summary").focus();
    pressed.remove();
  }, element);
  onClick(".close", () => {
    notice.hidden = true;
    problems.replaceChildren();
    box.focus();
  }, element);
}
