/** The functions by which scenes reach the server. In a saved file they keep these defaults. */

export const host = {
  /** Whether a server stands behind the page. */
  live: false,
  /**
   * Change settings, so that the link follows what the visitor did in the browser.
   * @type {(values: Record<string, string | number>) => void}
   */
  set: () => {},
  /**
   * Like `set`, but the server is told only with the next move. It is for changes that the page
   * can show by itself, such as the lesson's step.
   * @type {(values: Record<string, string | number>) => void}
   */
  note: () => {},
  /**
   * Make any move, and get the server's reply.
   * @type {(move: object) => Promise<{text?: string, problem?: string, table?: any}>}
   */
  send: () => Promise.resolve({}),
  /**
   * Return whether a move of this kind, by default a `set` or a `note`, is still unanswered.
   * @type {(kind?: string) => boolean}
   */
  busy: () => false,
  /** @type {() => Promise<any>} Resolves to Plotly, once it has loaded. */
  plotly: () => Promise.resolve(Reflect.get(globalThis, "Plotly")),
};
