/** Loads Plotly's script, and tries again if the request is lost. */

const TRIES_BEFORE_SAYING_SO = 3, LONGEST_PAUSE_MS = 10_000;

/** @param {string} src */
export async function loadPlotly(src) {
  for (let tries = 1;; tries++) {
    const script = Object.assign(document.createElement("script"), { src });
    const { type } = await new Promise((done) => {
      script.onload = script.onerror = done;
      document.head.append(script);
    });
    const isLost = type === "error";
    document.documentElement.classList.toggle(
      "no-charts",
      isLost && tries >= TRIES_BEFORE_SAYING_SO,
    );
    if (!isLost) return Reflect.get(globalThis, "Plotly");
    script.remove();
    await new Promise((done) => setTimeout(done, Math.min(500 * tries ** 2, LONGEST_PAUSE_MS)));
  }
}
