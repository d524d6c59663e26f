/** The lesson: one scroll, or a step at a time. Nothing here waits for the server. */

import { all, clamp, onClick, one } from "../../_html/static/dom.js";
import { host } from "../../_html/static/host.js";
import { scenesIn } from "../../_html/static/scenes.js";

const KEYS = { ArrowRight: next, PageDown: next, ArrowLeft: back, PageUp: back, Escape: leave };
/** @type {Map<string, string>} The option chosen for each question. */
const answers = new Map();
/** @type {Set<number>} The steps whose second half is on show. */
const revealed = new Set();
let step = 0; // 0 is the whole story on one scroll
/** @type {string | undefined} The step that the page's link asked for. */
let linked;

/** Verdicts, for screen readers. It is outside the content, which new games would overwrite. */
const spoken = document.body.appendChild(document.createElement("p"));
Object.assign(spoken, { className: "unseen verdict", role: "status" });

const steps = () => all(document, ".lesson .step");

/** Bring the lesson, if the page has one, in line with its link and the visitor's choices. */
export function refreshLesson() {
  const asked = one(document, ".lesson")?.dataset.step;
  if (asked && linked && (host.busy() || !host.live)) return apply(); // the visitor is ahead of it
  // A saved file has one link for all steps, so there the address decides.
  const addressed = !host.live && new URLSearchParams(location.search).get("step");
  linked = asked;
  const wanted = clamp(Number(addressed || asked) || 0, 0, steps().length);
  if (wanted !== step) enter(wanted);
  else apply();
}

function apply() {
  document.documentElement.classList.toggle("presenting", step > 0);
  steps().forEach((section, index) => {
    // On the scroll only a question holds anything back.
    const open = revealed.has(index + 1) || (!step && !one(section, "[data-question]"));
    section.dataset.state = `${index + 1 === step ? "current" : ""} ${open ? "revealed" : ""}`;
  });
  for (const button of all(document, "[data-question]")) {
    const { question = "", option } = button.dataset;
    button.ariaPressed = String(answers.get(question) === option);
  }
  for (const reply of all(document, "[data-reply-to]")) {
    const { replyTo = "", option } = reply.dataset;
    reply.dataset.state = answers.get(replyTo) === option ? "chosen" : "";
  }
  const count = one(document, ".lesson .count");
  if (count) count.textContent = `${step} of ${steps().length}`;
  const onward = one(document, "[data-lesson=next]");
  if (onward) onward.textContent = step === steps().length ? "Finish" : "Next →";
}

/** @param {number} number */
function enter(number) {
  step = number;
  apply();
  const section = steps()[step - 1];
  if (!section) return;
  section.scrollTop = 0;
  one(section, "h3").focus();
  restartScenes(section);
}

/** @param {number} number */
function go(number) {
  host.note({ step: number });
  enter(number);
}

/** @param {HTMLElement} section */
function reveal(section) {
  revealed.add(steps().indexOf(section) + 1);
  apply();
  all(section, ".later").forEach(restartScenes);
  const verdict = all(section, ".words > :is(.later, [data-state=chosen])");
  spoken.textContent = verdict.map((part) => part.innerText).join(" ");
}

/**
 * Take back a reveal, and the answer that led to it.
 * @param {HTMLElement} section
 */
function conceal(section) {
  revealed.delete(step);
  answers.delete(one(section, "[data-question]")?.dataset.question ?? "");
  spoken.textContent = "";
  apply();
}

/** @param {HTMLElement} part */
function restartScenes(part) {
  for (const scene of scenesIn(part)) scene.restart?.();
}

function next() {
  const section = steps()[step - 1];
  if (scenesIn(section).some((scene) => scene.advance?.())) return;
  if (one(section, ".later") && !revealed.has(step)) reveal(section);
  else if (step < steps().length) go(step + 1);
  else leave();
}

function back() {
  const section = steps()[step - 1];
  if (one(section, ".later") && revealed.has(step)) conceal(section);
  else if (scenesIn(section).some((scene) => scene.retreat?.())) return;
  else if (step > 1) go(step - 1);
}

function leave() {
  enter(0);
  host.set({ step: 0 });
}

onClick("[data-lesson=start]", () => {
  answers.clear();
  revealed.clear();
  go(1);
});
onClick("[data-lesson=next]", next);
onClick("[data-lesson=back]", back);
onClick("[data-lesson=leave]", leave);
onClick("[data-question]", (button) => {
  answers.set(button.dataset.question ?? "", button.dataset.option ?? "");
  reveal(/** @type {HTMLElement} */ (button.closest(".step")));
  // The keyboard must not be left on a button that the answer has replaced.
  if (!button.offsetParent) one(document, "[data-lesson=next]").focus();
});
document.addEventListener("keydown", (event) => {
  const action = Reflect.get(KEYS, event.key);
  if (!step || !action || event.altKey || event.metaKey || one(document, "dialog[open]")) return;
  event.preventDefault();
  action();
});
