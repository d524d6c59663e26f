/** Back undoes one action of the visitor's. */

import { send } from "./moves.js";

/** Streamlit forgets that a request came from Back if another overtakes it. A move is never lost. */
export function repeatBackAsMove() {
  addEventListener("popstate", () => send({ paste: location.href }));
}

/**
 * Streamlit adds a history entry for each change of address: two for a turn of the page, and more
 * for answers that arrive after Back. So only the first change after an action gets its own entry.
 */
export function keepOneEntryPerAction() {
  let acted = false;
  for (const action of ["pointerup", "click", "keydown", "input"]) {
    addEventListener(action, () => acted = true, true);
  }
  addEventListener("popstate", () => acted = false);
  history.pushState = (...entry) => {
    History.prototype[acted ? "pushState" : "replaceState"].apply(history, entry);
    acted = false;
  };
}
