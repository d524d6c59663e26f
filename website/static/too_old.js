/** Tells a browser that is too old so. It is a script of its own, which such a browser can parse. */

if (!("DecompressionStream" in self && "popover" in document.body)) {
  document.documentElement.className += " too-old";
  /** @type {HTMLElement} */ (document.querySelector("[data-trouble=old]")).hidden = false;
}
