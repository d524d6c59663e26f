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
let isShortRoute = false, linkedRoute = "full", hasReadLink = false;

/** Verdicts, for screen readers. It is outside the content, which new games would overwrite. */
const announcer = document.body.appendChild(document.createElement("p"));
Object.assign(announcer, { className: "unseen verdict", role: "status" });

const steps = () => all(document, ".lesson .step");

/** @param {boolean} isShort The numbers of the steps on that route. */
const stepNumbers = (isShort) =>
  steps().flatMap(({ dataset }, index) => !isShort || dataset.short ? [index + 1] : []);

/** Bring the lesson, if the page has one, in line with its link and the visitor's choices. */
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

function showState() {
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
  if (step) showNavigation(one(document, ".lesson > nav"));
}

/** @param {HTMLElement} nav */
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

/** @param {number} number */
function showStep(number) {
  step = number;
  showState();
  const section = steps()[step - 1];
  if (!section) return;
  section.scrollTop = 0;
  one(section, "h3").focus();
  restartScenes(section);
}

/** @param {number} number */
function goToStep(number) {
  const route = isShortRoute ? "short" : "full";
  host.note(route === linkedRoute ? { step: number } : { step: number, route });
  linkedRoute = route;
  showStep(number);
}

/** @param {HTMLElement} section */
function reveal(section) {
  revealed.add(steps().indexOf(section) + 1);
  showState();
  all(section, ".after-reveal").forEach(restartScenes);
  const verdict = all(section, ".words > :is(.after-reveal, [data-state=chosen])");
  announcer.textContent = verdict.map((part) => part.innerText).join(" ");
}

/**
 * Take back a reveal, and the answer that led to it.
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

function next() {
  const section = steps()[step - 1];
  if (scenesIn(section).some((scene) => scene.advance?.())) return;
  if (one(section, ".after-reveal") && !revealed.has(step)) reveal(section);
  else if (neighbour(1)) goToStep(neighbour(1));
  else leave();
}

function back() {
  const section = steps()[step - 1];
  if (one(section, ".after-reveal") && revealed.has(step)) undoReveal(section);
  else if (scenesIn(section).some((scene) => scene.retreat?.())) return;
  else if (neighbour(-1)) goToStep(neighbour(-1));
}

/**
 * The step that is this many further along the route, or 0 if there is none.
 * @param {number} offset
 */
function neighbour(offset) {
  const route = stepNumbers(isShortRoute);
  return route[route.indexOf(step) + offset] ?? 0;
}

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
  // The keyboard must not be left on a button that the answer has replaced.
  if (!button.offsetParent) one(document, "[data-lesson=next]").focus();
});
document.addEventListener("keydown", (event) => {
  const action = Reflect.get(KEYS, event.key);
  const isCovered = one(document, "dialog[open], #steps:popover-open");
  if (!step || !action || event.altKey || event.metaKey || isCovered) return;
  event.preventDefault();
  action();
});
