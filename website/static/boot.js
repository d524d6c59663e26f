/**
 * Downloads the page's scripts and styles, and starts site.js. Each HTML file holds this script.
 * Every other file of the site comes through its `download`.
 */

/**
 * @typedef {{path: string, size: number}} Asset A gzipped file, which is named after its content.
 * @typedef {object} Listeners
 * @property {(bytes: number, isCached: boolean) => void} [onProgress] How much of it has come.
 * @property {(trouble?: string) => void} [onTrouble] Why it has not come, and then that it has.
 * @property {RequestPriority} [priority]
 * @typedef {object} Boot What site.js is given.
 * @property {(asset: Asset, listeners?: Listeners) => Promise<Blob>} download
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
  const cache = (async () => await caches.open(`warsim ${base}`))().catch(() => undefined);

  /** @type {Map<string, string | undefined>} What is wrong with each part of the page. */
  const troubles = new Map();

  /** @type {Boot["showTrouble"]} With no `trouble`, it withdraws that of this source. */
  const showTrouble = (source, trouble) => {
    troubles.set(source, trouble);
    const shown = [...troubles.values()].find(Boolean);
    root.classList.toggle("troubled", Boolean(shown));
    for (const message of document.querySelectorAll("[data-trouble]")) {
      message.toggleAttribute("hidden", message.getAttribute("data-trouble") !== shown);
    }
  };

  /** @param {Blob} gzipped It is refused if it is damaged, since gzip has a checksum. */
  const unpack = (gzipped) =>
    new Response(gzipped.stream().pipeThrough(new DecompressionStream("gzip"))).blob();

  /**
   * Fetch a file once. It fails if no byte arrives for `stallMs`.
   * @param {string} url
   * @param {number} stallMs
   * @param {Listeners} listeners
   * @returns {Promise<Blob | undefined>} Nothing if the host says that it has no such file.
   */
  const fetchOnce = async (url, stallMs, { onProgress, priority }) => {
    const controller = new AbortController();
    const abortSoon = () => setTimeout(() => controller.abort(), stallMs);
    let timer = abortSoon(), bytes = 0;
    try {
      const response = await fetch(url, { signal: controller.signal, priority });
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

  /** @type {Boot["download"]} Unpacked, from the cache or the host. It tries until it succeeds. */
  const download = async ({ path, size }, listeners = {}) => {
    const url = base + path, store = await cache;
    const { onProgress, onTrouble = (trouble) => showTrouble(path, trouble) } = listeners;
    const cached = await store?.match(url).then((hit) => hit?.blob().then(unpack)).catch(() => {});
    if (cached) {
      onProgress?.(size, true);
      return cached;
    }
    for (let tries = 1;; tries++) {
      let trouble = "lost";
      try {
        const gzipped = await fetchOnce(url, tries * STALL_MS, listeners);
        // Some hosts send a web page of their own in place of a file that they lack.
        const file = await (gzipped && unpack(gzipped).catch(() => {}));
        if (file) {
          await store?.put(url, new Response(gzipped)).catch(() => {}); // the disk may be full
          onTrouble();
          return file;
        }
        trouble = "missing";
      } catch (error) {
        if (error instanceof DOMException && error.name === "AbortError") onTrouble(trouble);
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
    const store = await cache;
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
