/** Streamlit's entry into the page's scripts. It is mounted for each slot, and for each answer. */

/** @typedef {{modules: [string, string][], style: string, plotly: string}} Program */

/** @type {(live: Promise<any>) => void} */
let started;
const live = new Promise((resolve) => started = resolve);
let isStarted = false;

/** @param {any} component */
export default async function (component) {
  const data = JSON.parse(new TextDecoder().decode(component.data));
  if (data.program && !isStarted) {
    isStarted = true;
    started(run(data.program));
  }
  (await live).mount({ ...component, data });
}

/** @param {Program} program */
async function run({ modules, style, plotly }) {
  document.head.appendChild(document.createElement("style")).textContent = style;
  // An import map would do this, but older browsers take none once Streamlit's modules have loaded.
  /** @type {Record<string, string>} */
  const addresses = {};
  for (const [name, source] of modules) {
    const linked = Object.entries(addresses).reduce(
      (text, [needed, address]) => text.replaceAll(`"warsim/${needed}"`, `"${address}"`),
      source,
    );
    addresses[name] = URL.createObjectURL(new Blob([linked], { type: "text/javascript" }));
  }
  const program = await import(addresses.streamlit);
  program.start(plotly);
  return program;
}
