/**
 * Runs host.py in Pyodide. Python works in short steps, between which newer messages get in.
 * The page's request always goes first, and questions, such as for a file, get the time left over.
 */

/** @typedef {Iterator<string> & {destroy: () => void}} Steps A generator of host.py. */

/** @type {any} */
let python;
/** @type {object} */
let context;
/** @type {Steps | undefined} */
let answering;
/** @type {{id: number, steps: Steps}[]} */
let questions = [];
let isWorking = false;

onmessage = ({ data: { start, request, question } }) => {
  const handled = start ? startPython(start) : request ? answer(request) : reply(question);
  handled.catch(report);
};

/** @param {unknown} error */
function report(error) {
  console.error(error);
  const isTooOld = error instanceof WebAssembly.CompileError || error instanceof SyntaxError;
  postMessage({ trouble: isTooOld ? "old" : "failed" });
}

/** @param {{files: Record<string, Blob>, info: object, context: {base: string}}} start */
async function startPython({ files, info, context: given }) {
  context = given;
  /** @param {Blob} blob */
  const importBlob = (blob) =>
    import(URL.createObjectURL(new Blob([blob], { type: "text/javascript" })));
  // Pyodide insists on fetching these two, which have been downloaded already.
  globalThis.fetch = (url) => {
    const file = String(url).endsWith(".wasm") ? files.wasm : files.stdlib;
    return Promise.resolve(new Response(file, { headers: { "content-type": "application/wasm" } }));
  };
  // If its WebAssembly cannot be compiled, Pyodide only warns, and then waits for ever.
  console.warn = (warning) => warning instanceof Error ? report(warning) : console.log(warning);

  const { loadPyodide } = await importBlob(files.loader);
  python = await loadPyodide({
    indexURL: given.base,
    createPyodideModule: (await importBlob(files.emscripten)).default,
    lockFileContents: { info, packages: {} },
    env: { WARSIM_SHARE_URL: given.base },
  });
  for (const zip of [files.libraries, files.warsim]) {
    python.unpackArchive(await zip.arrayBuffer(), "zip");
  }
  python.pyimport("website.host");
  postMessage({ ready: true });
}

/** @type {(name: string, request: object) => Steps} */
const callHost = (name, request) =>
  python.pyimport("website.host")[name](JSON.stringify({ ...request, ...context }));

/** @param {object} request */
async function answer(request) {
  postMessage({ heard: true });
  answering?.destroy();
  answering = callHost("answer_steps", request);
  await work();
}

/** @param {{id: number, request: object, plotly?: Blob}} question */
async function reply({ id, request, plotly }) {
  if (plotly) python.FS.writeFile("plotly/package_data/plotly.min.js", await plotly.text());
  const question = { id, steps: callHost("reply_steps", request) };
  questions.push(question);
  stepQuestion(question); // most take one step, and should not wait for a long run
  await work();
}

async function work() {
  if (isWorking) return;
  isWorking = true;
  while (answering || questions.length) {
    if (answering) stepAnswer(answering);
    else stepQuestion(questions[0]);
    await letMessagesIn();
  }
  isWorking = false;
}

/** @param {Steps} steps */
function stepAnswer(steps) {
  const { value, done } = steps.next();
  if (value) postMessage({ answer: JSON.parse(value) });
  if (!done) return;
  answering = undefined;
  postMessage({ finished: true });
}

/** @param {{id: number, steps: Steps}} question */
function stepQuestion({ id, steps }) {
  const { value } = steps.next();
  if (!value) return;
  postMessage({ id, reply: JSON.parse(value) });
  questions = questions.filter((question) => question.id !== id);
  steps.destroy();
}

/** A timer would do too, but browsers slow timers down in a hidden tab. */
const letMessagesIn = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
