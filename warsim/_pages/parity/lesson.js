/**
 * Navigation in the lesson, which is either one scrolling page or presented a step at a time.
 * All steps are in the HTML already, so nothing here waits for the server.
 */

import { all, clamp, onClick, one } from "../../_html/static/dom.js";
import { host } from "../../_html/static/host.js";
import { scenesIn } from "../../_html/static/scenes.js";

const KEYS = { ArrowRight: next, PageDown: next, ArrowLeft: back, PageUp: back, Escape: leave };
/** @type {Map<string, string>} The option chosen for each question. */
const answers = new Map();
/** @type {Set<number>} The numbers of the steps whose hidden part has been revealed. */
const revealed = new Set();
let step = 0; // the step being presented, from 1, or 0 for the scrolling page
let isShortRoute = false, linkedRoute = "full", hasReadLink = false;

/** A live region that reads out what was revealed. It is outside the content, which is redrawn. */
const announcer = document.body.appendChild(document.createElement("p"));
Object.assign(announcer, { className: "unseen verdict", role: "status" });

const steps = () => all(document, ".lesson .step");

/**
 * Return the numbers of the steps on the five-minute route, or else of all steps.
 * @param {boolean} isShort
 */
const stepNumbers = (isShort) =>
  steps().flatMap(({ dataset }, index) => !isShort || dataset.short ? [index + 1] : []);

/**
 * Show the step that the link names, after the page's content has changed. If the visitor has moved
 * on since the server made that content, their step stays.
 */
export function refreshLesson() {
  const linked = one(document, ".lesson")?.dataset;
  const isVisitorAhead = hasReadLink && (host.busy() || !host.live);
  hasReadLink = !!linked;
  if (linked && isVisitorAhead) return showState();
  // A saved file has one link for all steps, so there the address decides.
  const address = new URLSearchParams(host.live ? "" : location.search);
  const wanted = clamp(Number(address.get("step") ?? linked?.step) || 0, 0, steps().length);
  linkedRoute = address.get("route") ?? linked?.route ?? "full";
  isShortRoute = linkedRoute === "short" && stepNumbers(true).includes(wanted);
  if (wanted !== step) showStep(wanted);
  else showState();
}

/** Write the current step, the reveals and the chosen answers into the DOM, for the CSS to show. */
function showState() {
  document.documentElement.classList.toggle("presenting", step > 0);
  steps().forEach((section, index) => {
    // The scrolling page reveals everything but the answers to questions.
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
  if (step) showNavigation(one(document, ".lesson > nav"));
}

/**
 * Update the step counter, the Next button and the list of steps.
 * @param {HTMLElement} nav
 */
function showNavigation(nav) {
  const route = stepNumbers(isShortRoute);
  one(nav, ".count").textContent = `${route.indexOf(step) + 1} of ${route.length}`;
  one(nav, "[data-lesson=next]").textContent = step === route.at(-1) ? "Finish" : "Next →";
  one(nav, "[data-lesson=all]").hidden = !isShortRoute;
  all(nav, "li").forEach((item, index) => {
    item.hidden = !route.includes(index + 1);
    one(item, "button").ariaCurrent = index + 1 === step ? "step" : null;
  });
}

/**
 * Present a step from its start, or with 0 show the scrolling page. The link does not change.
 * @param {number} number
 */
function showStep(number) {
  step = number;
  showState();
  const section = steps()[step - 1];
  if (!section) return;
  section.scrollTop = 0;
  one(section, "h3").focus();
  restartScenes(section);
}

/**
 * Present a step, and put it in the link.
 * @param {number} number
 */
function goToStep(number) {
  const route = isShortRoute ? "short" : "full";
  host.note(route === linkedRoute ? { step: number } : { step: number, route });
  linkedRoute = route;
  showStep(number);
}

/**
 * Show the hidden part of a step, and announce its words to screen readers.
 * @param {HTMLElement} section
 */
function reveal(section) {
  revealed.add(steps().indexOf(section) + 1);
  showState();
  all(section, ".after-reveal").forEach(restartScenes);
  const verdict = all(section, ".words > :is(.after-reveal, [data-state=chosen])");
  announcer.textContent = verdict.map((part) => part.innerText).join(" ");
}

/**
 * Hide the revealed part of the current step again, and forget the answer to its question.
 * @param {HTMLElement} section
 */
function undoReveal(section) {
  revealed.delete(step);
  answers.delete(one(section, "[data-question]")?.dataset.question ?? "");
  announcer.textContent = "";
  showState();
}

/** @param {HTMLElement} part */
function restartScenes(part) {
  for (const scene of scenesIn(part)) scene.restart?.();
}

/** Handle Next: advance a scene, or else reveal, or else go to the next step, or else leave. */
function next() {
  const section = steps()[step - 1];
  if (scenesIn(section).some((scene) => scene.advance?.())) return;
  if (one(section, ".after-reveal") && !revealed.has(step)) reveal(section);
  else if (neighbour(1)) goToStep(neighbour(1));
  else leave();
}

/** Handle Back: undo a reveal, or else rewind a scene, or else go to the previous step. */
function back() {
  const section = steps()[step - 1];
  if (one(section, ".after-reveal") && revealed.has(step)) undoReveal(section);
  else if (scenesIn(section).some((scene) => scene.retreat?.())) return;
  else if (neighbour(-1)) goToStep(neighbour(-1));
}

/**
 * Return the number of the step that is this many further along the route, or 0 if there is none.
 * @param {number} offset
 */
function neighbour(offset) {
  const route = stepNumbers(isShortRoute);
  return route[route.indexOf(step) + offset] ?? 0;
}

/** Stop presenting, and return to the scrolling page. */
function leave() {
  isShortRoute = false;
  showStep(0);
  host.set({ step: 0, route: "full" });
}

onClick("[data-start]", ({ dataset }) => {
  answers.clear();
  revealed.clear();
  isShortRoute = dataset.start === "short";
  goToStep(stepNumbers(isShortRoute)[0]);
});
onClick("[data-jump]", ({ dataset }) => {
  one(document, "#steps").hidePopover();
  goToStep(Number(dataset.jump));
});
onClick("[data-lesson=all]", () => {
  isShortRoute = false;
  goToStep(step);
  one(document, "#steps [aria-current]").focus();
});
onClick("[data-lesson=next]", next);
onClick("[data-lesson=back]", back);
onClick("[data-lesson=leave]", leave);
onClick("[data-question]", (button) => {
  answers.set(button.dataset.question ?? "", button.dataset.option ?? "");
  reveal(/** @type {HTMLElement} */ (button.closest(".step")));
  // Move the focus to Next if the reveal has hidden this button.
  if (!button.offsetParent) one(document, "[data-lesson=next]").focus();
});
document.addEventListener("keydown", (event) => {
  const action = Reflect.get(KEYS, event.key);
  const isCovered = one(document, "dialog[open], #steps:popover-open");
  if (!step || !action || event.altKey || event.metaKey || isCovered) return;
  event.preventDefault();
  action();
});
