/**
 * Downloads the page's scripts and styles, and starts site.js. Each HTML file holds this script.
 * Every other file of the site comes through its `download`.
 */

/**
 * @typedef {{path: string, size: number}} Asset A gzipped file, which is named after its content.
 * @typedef {(bytes: number, isCached: boolean) => void} OnProgress
 * @typedef {object} Options
 * @property {OnProgress} [onProgress] How much of it has come.
 * @property {(trouble?: string) => void} [onTrouble] Called with no trouble once it has come.
 * @property {RequestPriority} [priority]
 * @typedef {object} Boot What site.js is given.
 * @property {(asset: Asset, options?: Options) => Promise<Blob>} download
 * @property {(source: string, trouble?: string) => void} showTrouble
 * @property {(assets: Asset[]) => Promise<void>} keepOnly
 */

{
  const STALL_MS = 8000, QUIET_TRIES = 2, LONGEST_PAUSE_MS = 15_000;
  const MISSING_STATUSES = [403, 404, 410]; // S3 says 403 for a file that it lacks
  const root = document.documentElement;
  const { folder = "", program = "" } = document.currentScript?.dataset ?? {};

  // Hosts serve a page at /parity, /parity/ or /parity/index.html.
  const ownFolder = location.pathname.replace(/\/(index\.html)?$/, "");
  const sitePath = folder ? ownFolder.slice(0, ownFolder.lastIndexOf("/")) : ownFolder;
  const base = root.dataset.base = `${location.origin}${sitePath}/`;

  // Cache Storage exists only on https and localhost, and a private window may refuse it.
  const storage = (async () => await caches.open(`warsim ${base}`))().catch(() => undefined);

  /** @type {Map<string, string | undefined>} What is wrong with each part of the page. */
  const troubles = new Map();

  /** @type {Boot["showTrouble"]} Show what is wrong with a part of the page, or that nothing is. */
  const showTrouble = (source, trouble) => {
    troubles.set(source, trouble);
    const shown = [...troubles.values()].find(Boolean);
    root.classList.toggle("troubled", Boolean(shown));
    for (const message of document.querySelectorAll("[data-trouble]")) {
      message.toggleAttribute("hidden", message.getAttribute("data-trouble") !== shown);
    }
  };

  /** @param {Blob} gzipped Unpacking fails if it is damaged, since gzip has a checksum. */
  const unpack = (gzipped) =>
    new Response(gzipped.stream().pipeThrough(new DecompressionStream("gzip"))).blob();

  /**
   * Fetch a file once. It fails if no byte arrives for a while, which is longer at each try.
   * @param {string} url
   * @param {number} tries
   * @param {Options} options
   * @returns {Promise<Blob | undefined>} Nothing if the host says that it has no such file.
   */
  const fetchOnce = async (url, tries, { onProgress, priority }) => {
    const controller = new AbortController();
    const abortSoon = () => setTimeout(() => controller.abort(), tries * STALL_MS);
    let timer = abortSoon(), bytes = 0;
    const cache = tries > 1 ? "reload" : "default"; // the browser may have kept a bad answer
    try {
      const response = await fetch(url, { signal: controller.signal, priority, cache });
      if (MISSING_STATUSES.includes(response.status)) return undefined;
      if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`);
      const reader = response.body.getReader(), chunks = [];
      for (let next; !(next = await reader.read()).done;) {
        clearTimeout(timer);
        timer = abortSoon();
        chunks.push(next.value);
        onProgress?.(bytes += next.value.length, false);
      }
      return new Blob(chunks);
    } finally {
      clearTimeout(timer);
    }
  };

  /** @type {Boot["download"]} Get a file from the cache or the host, trying until it has come. */
  const download = async ({ path, size }, options = {}) => {
    const url = base + path, store = await storage;
    const { onProgress, onTrouble = (trouble) => showTrouble(path, trouble) } = options;
    const cached = await store?.match(url).then((hit) => hit?.blob().then(unpack)).catch(() => {});
    if (cached) {
      onProgress?.(size, true);
      return cached;
    }
    for (let tries = 1;; tries++) {
      let trouble = "lost";
      try {
        const gzipped = await fetchOnce(url, tries, options);
        // Some hosts send a web page of their own in place of a file that they lack.
        const file = await (gzipped && unpack(gzipped).catch(() => {}));
        if (file) {
          await store?.put(url, new Response(gzipped)).catch(() => {}); // the disk may be full
          onTrouble();
          return file;
        }
        trouble = "missing";
      } catch (error) {
        const hasStalled = error instanceof DOMException && error.name === "AbortError";
        if (hasStalled) onTrouble(trouble); // the visitor has waited long enough already
      }
      if (tries >= QUIET_TRIES) onTrouble(trouble);
      await new Promise((retry) => {
        setTimeout(retry, Math.min(500 * tries ** 2, LONGEST_PAUSE_MS));
        addEventListener("online", retry, { once: true });
      });
    }
  };

  /** @type {Boot["keepOnly"]} Delete the files of earlier builds from the cache. */
  const keepOnly = async (assets) => {
    const store = await storage;
    const urls = new Set([JSON.parse(program), ...assets].map(({ path }) => base + path));
    for (const { url } of await store?.keys() ?? []) if (!urls.has(url)) await store?.delete(url);
  };

  /** @type {(tag: string, properties: object) => void} */
  const addToHead = (tag, properties) =>
    document.head.append(Object.assign(document.createElement(tag), properties));

  const start = async () => {
    const loaded = JSON.parse(await (await download(JSON.parse(program))).text());
    /** @type {Record<string, string>} */
    const imports = {};
    for (const [name, source] of Object.entries(loaded.modules)) {
      imports[`warsim/${name}`] = URL.createObjectURL(
        new Blob([source], { type: "text/javascript" }),
      );
    }
    addToHead("style", { textContent: loaded.style });
    addToHead("script", { type: "importmap", textContent: JSON.stringify({ imports }) });
    const site = await import(imports["warsim/site"]);
    root.classList.remove("booting");
    site.startSite(loaded, { download, showTrouble, keepOnly });
  };

  if (!root.classList.contains("too-old")) {
    start().catch((error) => {
      console.error(error);
      showTrouble("boot", error instanceof SyntaxError ? "old" : "broken");
    });
  }
}
