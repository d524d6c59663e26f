/** Scenes: the parts of a page that scripts draw, from data that the engine worked out. */

import { all } from "./dom.js";

/**
 * @typedef {object} Scene
 * @property {(props: any) => void} update Called with the scene's data, whenever that changes.
 * @property {() => void} [answered] Called after every answer, even if the data is the same.
 * @property {() => void} [draw] Called when it comes into view, or its size or theme changes.
 * @property {() => void} [restart] Called when its step of the lesson begins.
 * @property {() => boolean} [advance] Handles Next. Returns whether it had more to show.
 * @property {() => boolean} [retreat] Handles Back. Returns whether it undid something.
 * @property {(round: number, cards: number[]) => void} [reach] Told a replay's progress.
 * @property {() => Promise<string> | string} [picture] Returns it as SVG, dark on white.
 */

/** @type {WeakMap<Element, {scene: Scene, props?: string, ink?: string}>} */
const mounted = new WeakMap();
const sizes = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    if (!target.isConnected) sizes.unobserve(target);
    else if (target.clientWidth) sceneOf(target)?.draw?.();
  }
});

/** @param {Element} element */
export const sceneOf = (element) => mounted.get(element)?.scene;

/**
 * Return the visible scenes inside an element.
 * @param {ParentNode} parent
 */
export const scenesIn = (parent) =>
  all(parent, "[data-scene]").filter((element) => element.clientWidth).flatMap((element) =>
    sceneOf(element) ?? []
  );

/**
 * Start the scenes that are new, and pass on whatever changed to the others.
 * @param {Record<string, (element: HTMLElement) => Scene>} kinds
 */
export function refreshScenes(kinds) {
  for (const element of all(document, "[data-scene]")) {
    const known = mounted.get(element);
    const entry = known ?? { scene: kinds[element.dataset.scene ?? ""](element) };
    const props = element.dataset.props, ink = getComputedStyle(element).color;
    const changed = props !== entry.props || ink !== entry.ink;
    mounted.set(element, { scene: entry.scene, props, ink });
    if (props !== entry.props) entry.scene.update(JSON.parse(props ?? "{}"));
    entry.scene.answered?.();
    if (!known) sizes.observe(element);
    else if (changed && element.clientWidth) entry.scene.draw?.();
  }
}
