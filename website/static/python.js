/** Downloads Python, runs it in a worker, and starts a new worker if that one fails or hangs. */

const QUIET_FAILURES = 2, LONGEST_PAUSE_MS = 30_000, HUNG_MS = 2000;

/**
 * @typedef {import("../../warsim/_live/static/moves.js").Request} Request
 * @typedef {import("../../warsim/_live/static/moves.js").Reply} Reply
 * @typedef {object} Program
 * @property {Record<string, import("./boot.js").Asset>} python
 * @property {string} worker The text of worker.js.
 * @property {object} pyodideInfo
 */

/**
 * @param {Program} program
 * @param {import("./boot.js").Boot} boot
 * @param {{base: string, isEmbedded: boolean}} context Part of every request.
 * @param {() => import("./boot.js").OnProgress} newListener Makes one for each download.
 * @param {(answer: any) => void} onAnswer
 */
export function pythonWorker(program, boot, context, newListener, onAnswer) {
  const { classList } = document.documentElement;
  /** @type {Record<string, Blob>} */
  const files = {};
  /** @type {Worker | undefined} */
  let worker;
  /** @type {Request | undefined} The page's latest request, which a new worker is given too. */
  let latest;
  /** @type {Map<number, {request: Request, plotly?: Blob, resolve: (reply: Reply) => void}>} */
  const questions = new Map();
  let isStarted = false, isReady = false;
  let questionCount = 0, failures = 0, lastMove = 0, hungTimer = 0;

  /** @param {string} [trouble] */
  const showTrouble = (trouble) => boot.showTrouble("python", trouble);

  async function start() {
    if (isStarted) return;
    isStarted = true;
    if (typeof WebAssembly === "undefined") return showTrouble("nowasm");
    classList.add("starting");
    // One at a time, so that a built answer gets its share of a slow connection, and so that a
    // reload keeps the files that are complete.
    for (const [name, asset] of Object.entries(program.python)) {
      files[name] = await boot.download(asset, { onProgress: newListener(), priority: "low" });
    }
    startWorker();
  }

  function startWorker() {
    stopWorker();
    const script = new Blob([program.worker], { type: "text/javascript" });
    worker = new Worker(URL.createObjectURL(script), { type: "module" });
    worker.onerror = () => fail("failed");
    worker.onmessage = ({ data }) => onMessage(data);
    worker.postMessage({ start: { files, info: program.pyodideInfo, context } });
  }

  function stopWorker() {
    worker?.terminate();
    clearTimeout(hungTimer);
    isReady = false;
    classList.add("starting");
  }

  /** @param {Record<string, any>} message */
  function onMessage({ trouble, ready, heard, answer, finished, id, reply }) {
    if (trouble) return fail(trouble);
    if (ready) {
      isReady = true;
      classList.remove("starting");
      if (latest) worker?.postMessage({ request: latest });
      for (const id of questions.keys()) sendQuestion(id);
    }
    if (heard) clearTimeout(hungTimer);
    if (answer) onAnswer(answer);
    if (reply) {
      questions.get(id)?.resolve(reply);
      questions.delete(id);
    }
    if (finished || reply || (ready && !latest && !questions.size)) {
      failures = 0;
      showTrouble();
    }
  }

  /** @param {string} trouble */
  function fail(trouble) {
    stopWorker();
    if (trouble === "old") return showTrouble(trouble);
    if (++failures >= QUIET_FAILURES) showTrouble(trouble);
    setTimeout(startWorker, Math.min(500 * failures ** 2, LONGEST_PAUSE_MS));
  }

  /** @param {number} id */
  function sendQuestion(id) {
    const { request, plotly } = questions.get(id) ?? {};
    worker?.postMessage({ question: { id, request, plotly } });
  }

  return {
    start,
    isReady: () => isReady,

    /** @param {Request} [request] Replaces the last request. Leave it out to withdraw that. */
    setRequest(request) {
      latest = request;
      if (!request || !isReady) return;
      worker?.postMessage({ request });
      // A game of minutes or a large file is a single step, during which the worker hears nothing.
      const move = request.moves.at(-1)?.number ?? lastMove;
      if (move > lastMove && (request.visit.resumed_at || questions.size)) {
        clearTimeout(hungTimer);
        hungTimer = setTimeout(startWorker, HUNG_MS);
      }
      lastMove = move;
    },

    /**
     * Get the reply to a request's last move, which changes nothing. Other requests go first.
     * @param {Request} request
     * @param {Blob} [plotly] Its script, if the reply is a saved page.
     * @returns {Promise<Reply>}
     */
    ask(request, plotly) {
      start();
      return new Promise((resolve) => {
        questions.set(++questionCount, { request, plotly, resolve });
        if (isReady) sendQuestion(questionCount);
      });
    },
  };
}
