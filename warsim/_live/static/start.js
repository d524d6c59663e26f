/** Runs before all other scripts, in browsers too old for them as well. */

{
  // Streamlit calls this at its start, and Safari has it only from 18.4.
  const iterators = Object.getPrototypeOf(Object.getPrototypeOf([].keys()));
  if (!iterators.toArray) {
    iterators.toArray = function () {
      return Array.from(this);
    };
  }

  /** @param {string} reason */
  const tell = (reason) => {
    const words = document.getElementById("warsim-" + reason);
    if (words) words.hidden = false;
  };

  /** A browser asks for a lost module again only after a reload. The entry counts the tries. */
  const tryAgain = () => {
    const tries = (history.state && history.state.tries) || 0;
    if (tries >= 2) return tell("lost");
    history.replaceState({ tries: tries + 1 }, "");
    location.reload();
  };

  addEventListener("vite:preloadError", tryAgain);
  addEventListener("error", ({ target }) => {
    if (target === self) addEventListener("load", () => tell("old"));
    else if (target instanceof HTMLScriptElement && target.type === "module") tryAgain();
  }, true);
}
