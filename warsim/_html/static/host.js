/** What a page needs from its surroundings. The dashboard fills it in; a saved file does not. */

export const host = {
  /** Whether a server stands behind the page. */
  live: false,
  /**
   * Change settings, so that the link follows what the visitor did in the browser.
   * @type {(values: Record<string, string | number>) => void}
   */
  set: () => {},
  /**
   * The same for what the page can show by itself, so that no trip to the server is needed.
   * @type {(values: Record<string, string | number>) => void}
   */
  note: () => {},
  /**
   * Make any move, and get the server's reply.
   * @type {(move: object) => Promise<{text?: string, problem?: string, table?: any}>}
   */
  send: () => Promise.resolve({}),
  /**
   * Whether the server has yet to hear of such a change, or of a move of another kind.
   * @type {(kind?: string) => boolean}
   */
  busy: () => false,
  /** @type {() => Promise<any>} */
  plotly: () => Promise.resolve(Reflect.get(globalThis, "Plotly")),
};
