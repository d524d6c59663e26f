/** The Share dialog. It asks the server for its content, so its link includes every move so far. */

import { fragment, onClick, one } from "../../_html/static/dom.js";
import { morph } from "../../_html/static/morph.js";
import { wholeAddress } from "./history.js";
import { send } from "./moves.js";

export function enableSharing() {
  const dialog = Object.assign(document.createElement("dialog"), { className: "share content" });
  dialog.ariaLabel = "Share";

  /** Fetch the dialog's content, and update the dialog in place. */
  async function fill() {
    const content = fragment((await send({ share: true })).text ?? "");
    const preview = one(content, "iframe");
    preview?.setAttribute("src", wholeAddress(preview.dataset.path ?? ""));
    morph(dialog, content);
  }

  onClick("[data-share]", async () => {
    dialog.innerHTML = "<p>One moment…</p>";
    one(document, ".page-slot").after(dialog);
    dialog.showModal();
    await fill();
    one(dialog, "[data-copy]")?.focus();
  });
  dialog.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLSelectElement)) return;
    send({ set: { slider: target.value } });
    fill();
  });
  dialog.addEventListener("close", () => one(dialog, "iframe")?.remove());
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  onClick("[data-close]", () => dialog.close(), dialog);
  onClick("[data-enlarge]", (button) => button.classList.toggle("enlarged"), dialog);
  onClick("[data-copy]", async (button) => {
    const box = /** @type {HTMLInputElement} */ (button.previousElementSibling);
    button.textContent = await copy(box) ? "✓ Copied" : "Selected: now copy it";
  }, dialog);
  dialog.addEventListener("submit", async (event) => {
    event.preventDefault();
    const paste = /** @type {HTMLInputElement} */ (one(dialog, "form input")).value;
    const anyway = one(dialog, "[data-sure]");
    const { text, asks } = await send({ paste, sure: event.submitter === anyway });
    one(dialog, "form [role=alert]").textContent = text ?? "";
    anyway.hidden = !asks;
    if (!text) dialog.close();
  });
}

/**
 * Copy a box's text, and return whether that worked.
 * A page on plain http has no `navigator.clipboard`, but the older command works there.
 * @param {HTMLInputElement} box
 */
async function copy(box) {
  box.select();
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}
