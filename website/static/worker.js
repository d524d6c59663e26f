/** Python, and in it the live page. It works in short steps, so a newer request can take over. */

const TRIES = 3, RETRY_MS = 500;

/** @typedef {{pyodide: string, stdlib: string, packages: string[], plotly: string}} Files */

/** @type {any} */
let newest;
let wake = () => {};

// Pyodide fetches its own parts, and would wait for ever for one that is lost.
const fetchOnce = fetch;
/** @type {(address: RequestInfo | URL, options?: RequestInit) => Promise<Response>} */
globalThis.fetch = async (address, options) => {
  for (let tries = 1;; tries++) {
    const response = await fetchOnce(address, options).catch(() => undefined);
    if (response?.ok) return response;
    if (tries === TRIES) postMessage({ trouble: "lost" });
    await new Promise((done) => setTimeout(done, Math.min(tries, 10) ** 2 * RETRY_MS));
  }
};

/** @param {string} address */
const bytesAt = async (address) => new Uint8Array(await (await fetch(address)).arrayBuffer());

/** Lets messages in. A timer would be slowed in a tab that is out of sight. */
const breathe = () =>
  new Promise((done) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => done(port1.close());
    port2.postMessage(null);
  });

onmessage = ({ data: { files, request } }) => {
  if (files) serve(files).catch(report);
  postMessage({ heard: true });
  newest = request;
  wake();
};

/** @param {any} error */
function report(error) {
  console.error(error);
  postMessage({ trouble: error instanceof WebAssembly.CompileError ? "old" : "failed" });
}

/** @param {Files} files */
async function serve(files) {
  let done = 0;
  /** @type {<T>(part: T) => T} */
  const counted = (part) => (postMessage({ progress: ++done / (files.packages.length + 3) }), part);
  const packages = files.packages.map((address) => bytesAt(address).then(counted));
  const { loadPyodide } = await import(`${files.pyodide}pyodide.js`);
  // It would only warn of this, and then wait for ever.
  console.warn = (said) => said instanceof Error ? report(said) : console.log(said);
  const python = await loadPyodide({ indexURL: files.pyodide, stdLibURL: files.stdlib })
    .then(counted);
  for (const zip of packages.splice(0)) python.unpackArchive(await zip, "zip");
  const host = counted(python.pyimport("website.host"));
  counted(null);

  while (true) {
    const request = newest;
    newest = undefined;
    if (request?.moves.some((/** @type {any} */ move) => move.download === "page.html")) {
      const script = await bytesAt(files.plotly); // which a saved page carries
      python.FS.writeFile("plotly/package_data/plotly.min.js", script);
    }
    for (const step of request ? host.steps(JSON.stringify(request)) : []) {
      if (step) postMessage({ answer: JSON.parse(step) });
      await breathe();
      if (newest) break;
    }
    postMessage({ finished: true });
    if (!newest) await new Promise((woken) => wake = () => woken(null));
  }
}
