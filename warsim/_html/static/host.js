/** What a page needs from its surroundings. The dashboard fills it in; a saved file does not. */

export const host = {
  /** Whether a server stands behind the page. */
  live: false,
  /**
   * Change settings, so that the link follows what the visitor did in the browser.
   * @type {(values: Record<string, string | number>) => void}
   */
  set: () => {},
  /** Whether the server has yet to hear of such a change. */
  busy: () => false,
  /** @type {() => Promise<any>} */
  plotly: () => Promise.resolve(Reflect.get(globalThis, "Plotly")),
};
