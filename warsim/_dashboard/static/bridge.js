/** Streamlit's entry into the page's scripts. It is mounted twice: as inbox, and as receipt. */

/** @param {any} component */
export default async function (component) {
  // The first address, since later ones may have lost the slash after a path prefix.
  const base = new URL(".", performance.getEntriesByType("navigation")[0].name).href;
  const { scripts, plotly, receipt } = component.data;
  const live = await import(base + scripts);
  live.start(base, base + plotly);
  if (receipt) live.receive(receipt);
  else live.connect(component);
}
