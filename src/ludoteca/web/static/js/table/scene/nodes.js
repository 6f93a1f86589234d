// Makes the elements of nodes, and keeps each for as long as its node lasts.

import { element, setChildren, svg } from "../../dom.js";
import { drawingOf, labelOf, sizeOf } from "./scene.js";

/**
 * @typedef {import("./scene.js").Node} Node
 * @typedef {import("./scene.js").Point} Point
 * @typedef {[left: number, top: number, width: number, height: number]} Frame
 */

/** @type {Map<string, HTMLElement>} */
const elements = new Map();
/** @type {WeakMap<HTMLElement, Node>} What each element was last drawn from. */
const drawn = new WeakMap();

/**
 * Return the element of a node that is on show, or of a seat.
 * @param {string} id
 */
export function elementOf(id) {
  const found = elements.get(id);
  return found?.isConnected ? found : undefined;
}

/**
 * Let an element that is not a node's, such as a seat's panel, be found by an id.
 * @param {string} id
 * @param {HTMLElement} made
 */
export function register(id, made) {
  made.dataset.node = id;
  elements.set(id, made);
}

/**
 * Forget the elements whose nodes have left the scene.
 * @param {Map<string, unknown>} kept By id.
 */
export function forgetOthers(kept) {
  for (const [id, each] of elements) if (!kept.has(id) && drawn.has(each)) elements.delete(id);
}

/**
 * Return a new picture of a node's face.
 * @param {Node} node
 */
export function faceElement(node) {
  const [markup, left, top, width, height] = drawingOf(node);
  const made = width
    ? svg("svg", { viewBox: `${left} ${top} ${width} ${height}`, "aria-hidden": "true" })
    : element("div");
  made.classList.add("face");
  made.innerHTML = markup;
  return made;
}

/**
 * Return the shape that takes a node's touches and shows that it is lit.
 * @param {Node} node
 */
function haloElement(node) {
  const [, x, y, width, height, , outline] = drawingOf(node);
  const halo = svg("svg", { class: "halo", viewBox: `${x} ${y} ${width} ${height}` });
  const corner = Math.min(width, height) / 9;
  const shape = outline
    ? svg("path", { d: outline })
    : svg("rect", { x, y, width, height, rx: corner });
  // The first is a dark edge, so that the light shows on any colour.
  halo.append(shape.cloneNode(), shape);
  return halo;
}

/**
 * Bring a node's element up to date, but for its place.
 * @param {Node} node
 */
function nodeElement(node) {
  const made = elements.get(node.id) ?? element("div", "node");
  const old = drawn.get(made);
  if (old === node) return made;
  register(node.id, made);
  drawn.set(made, node);
  const [, left, top, width, height] = drawingOf(node);
  const label = labelOf(node);
  const face =
    (old?.face === node.face && made.querySelector(":scope > .face")) || faceElement(node);
  const children = placeNodes(node.children ?? [], [left, top, width, height]);
  // A finger may be on the halo, and would lose its touch if that were replaced.
  const keepsShape =
    old &&
    drawingOf(old).slice(1, 5).join() + drawingOf(old)[6] ===
      [left, top, width, height].join() + drawingOf(node)[6];
  const halo = (keepsShape && made.querySelector(":scope > .halo")) || haloElement(node);
  setChildren(made, [face, ...(label && width ? [halo] : []), ...children]);
  if (face instanceof SVGElement) face.style.rotate = node.angle ? `${node.angle}deg` : "";
  made.classList.toggle("dim", !!node.isDim);
  made.classList.toggle("touchable", !!label);
  made.role = label ? (children.some((child) => child.role) ? "group" : "button") : null;
  made.ariaLabel = label || null;
  if (label) made.tabIndex = made.tabIndex < 0 ? -1 : 0;
  else made.removeAttribute("tabindex");
  return made;
}

/**
 * Return the elements of nodes, each placed within a frame.
 * @param {Node[]} nodes
 * @param {Frame} frame The box of their zone or their parent, in the units of their places.
 * @param {Point[]} [centres] By default, the nodes' own.
 * @returns {HTMLElement[]}
 */
export function placeNodes(nodes, [left, top, width, height], centres) {
  return nodes.map((node, n) => {
    const made = nodeElement(node);
    const [x, y] = centres?.[n] ?? [node.x ?? 0, node.y ?? 0];
    const [across, down] = sizeOf(node);
    const percent = (/** @type {number} */ part, /** @type {number} */ whole) =>
      across ? `${((100 * part) / whole).toFixed(3)}%` : "";
    Object.assign(made.style, {
      left: percent(x - across / 2 - left, width),
      top: percent(y - down / 2 - top, height),
      width: percent(across, width),
      height: percent(down, height),
    });
    return made;
  });
}
