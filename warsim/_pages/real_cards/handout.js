/** Print the sheet of rules, with a QR code of the link, and without the rest of the page. */

import { one } from "../../_html/static/dom.js";
import { host } from "../../_html/static/host.js";

/** @param {HTMLElement} button */
export async function printHandout(button) {
  const sheet = /** @type {HTMLElement} */ (button.nextElementSibling?.cloneNode(true));
  one(sheet, ".code").innerHTML = (await host.send({ qr: true })).text ?? "";
  await sheet.querySelector("img")?.decode();
  one(document, "body > .handout")?.remove();
  document.body.append(sheet);
  addEventListener("afterprint", () => sheet.remove(), { once: true });
  print();
}
