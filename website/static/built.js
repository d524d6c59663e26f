/** Finds the answer that the build made for an address, or for the address that moves lead to. */

/**
 * @typedef {import("./boot.js").Asset & {addresses: string[]}} BuiltAnswer Its first address is
 *   the address bar's spelling.
 * @typedef {object} Parameters What `parameter_names` in answers.py gives.
 * @property {string} ignored A pattern for the names that mean nothing, such as a chat's trackers.
 * @property {string} home
 * @property {string[]} rules
 * @property {Record<string, {own: string[], defaults: Record<string, string>}>} pages
 * @typedef {{page: string, params: URLSearchParams}} Address
 */

/**
 * @param {BuiltAnswer[]} answers
 * @param {Parameters} parameters
 * @param {string} base The site's own address.
 */
export function builtAnswers(answers, { ignored, home, rules, pages }, base) {
  const ignoredName = new RegExp(`^(${ignored})$`);
  const byKey = new Map(
    answers.flatMap((answer) => answer.addresses.map((text) => [keyOf(split(text)), answer])),
  );

  /**
   * @param {string} text A whole address, or its path within the site and its query.
   * @returns {Address}
   */
  function split(text) {
    const { pathname, searchParams } = new URL(text.replace(base, "/"), base);
    return { page: pathname.replace(/^\/|\/$/g, "") || home, params: searchParams };
  }

  /**
   * The text by which an address is looked up: its parameters sorted, without those of no effect.
   * @param {Address} address
   */
  function keyOf({ page, params }) {
    /** @param {[string, string]} parameter */
    const matters = ([name, value]) =>
      !ignoredName.test(name) &&
      // A default does matter where it overrides a preset, or contradicts a second value.
      (pages[page]?.defaults[name] !== value || params.has("preset") ||
        params.getAll(name).length > 1);
    const kept = new URLSearchParams([...params].filter(matters));
    kept.sort();
    return `${page}?${kept}`;
  }

  /** @param {string} text An address. If it is a built one, its usual spelling is split instead. */
  const splitClean = (text) => split(byKey.get(keyOf(split(text)))?.addresses[0] ?? text);

  /**
   * @param {Address | undefined} address
   * @param {import("../../warsim/_live/static/moves.js").Move} move
   * @returns {Address | undefined} Where the move leads, unless only Python can tell.
   */
  function afterMove(address, { number: _, back, page, load, control, to, set, ...other }) {
    if (back) return splitClean(back);
    if (!address || !(address.page in pages) || Object.keys(other).length) return undefined;
    const { params } = address;
    if (page && page !== address.page) {
      for (const name of pages[address.page].own) params.delete(name);
      address.page = page;
    }
    if (load !== undefined) {
      for (const name of rules) params.delete(name);
      for (const [name, value] of new URLSearchParams(load)) params.set(name, value);
    }
    for (const [name, value] of Object.entries(control ? { [control]: to } : set ?? {})) {
      params.set(name, value);
    }
    return address;
  }

  return {
    /**
     * @param {string} from An address.
     * @param {import("../../warsim/_live/static/moves.js").Move[]} moves
     */
    find(from, moves) {
      const address = moves.reduce(afterMove, splitClean(from));
      return address && byKey.get(keyOf(address));
    },
  };
}
