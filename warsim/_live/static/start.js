/** Runs before the dashboard's other scripts, and says so if the browser is too old for them. */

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

  /** Reload, at most twice, since only then does a browser ask for a lost module again. */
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
