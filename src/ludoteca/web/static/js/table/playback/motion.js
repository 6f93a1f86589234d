// Animates the difference between two scenes: nodes move, arrive, leave, turn over and roll.

import { element, one } from "../../dom.js";
import { elementOf } from "../scene/nodes.js";
import { openerOf } from "../scene/panel.js";
import { middleOf, onScreen, world, worldBox } from "../stage/camera.js";
import { state } from "../state.js";
import { playSound } from "./sound.js";

/**
 * @typedef {import("../scene/scene.js").Place} Place
 * @typedef {import("../stage/camera.js").Box} Box
 * @typedef {Place & {element?: HTMLElement, box?: () => Box}} Measured Without a box, it is not on show.
 * @typedef {{duration: number, delay: number}} Timing
 */

export const EASING = "cubic-bezier(.3, .6, .3, 1)";
const DIE_ROLL = [
  { opacity: 0, rotate: "-540deg", translate: "-90px -50px", scale: 1.5 },
  { opacity: 1, rotate: "-60deg", translate: "-12px 6px", offset: 0.7 },
  {},
];
// When more nodes than this change at once, as in a new era, they fade and do not fly.
const MOST_FLIGHTS = 24;

const flights = one("#flights", HTMLElement);

/**
 * Note where the nodes of some zones are, in a way that outlasts a move of the camera.
 * @param {Set<string>} zones Their names.
 * @returns {Map<string, Measured>}
 */
export function measure(zones) {
  const measured = new Map();
  for (const [id, place] of state.places) {
    if (!zones.has(place.zone.name)) continue;
    const shown = elementOf(id);
    const isOnStage = world.contains(shown ?? null);
    const box = shown && (isOnStage ? worldBox(shown) : shown.getBoundingClientRect());
    measured.set(id, {
      ...place,
      element: shown,
      box: box && (() => (isOnStage ? onScreen(box) : box)),
    });
  }
  return measured;
}

/**
 * Return where a node is on the screen. For one that is not on show, that is whatever opens it.
 * @param {string} id
 * @param {Measured} [measured] Where it was, if it may have moved or gone since.
 * @returns {Box | undefined}
 */
export function anchorOf(id, measured) {
  if (measured?.box) return measured.box();
  const zone = (measured ?? state.places.get(id))?.zone;
  const shown = (!measured && elementOf(id)) || (zone && elementOf(openerOf(zone)));
  if (!shown) return undefined;
  return world.contains(shown) ? onScreen(worldBox(shown)) : shown.getBoundingClientRect();
}

/**
 * Fly a picture across the screen, over everything.
 * @param {Element} picture
 * @param {Box} size The box that it is drawn at.
 * @param {Box} from
 * @param {Box} to
 * @param {Timing} timing
 * @param {number[]} opacity
 */
export function fly(picture, size, from, to, timing, opacity) {
  const ghost = element("div", "node");
  const { width, height } = size;
  ghost.style.cssText = `left: ${-width / 2}px; top: ${-height / 2}px; width: ${width}px; height: ${height}px; opacity: 0`;
  ghost.append(picture);
  flights.append(ghost);
  const transform = [from, to].map((box) => {
    const [x, y] = middleOf(box);
    return `translate(${x}px, ${y}px) scale(${Math.min(2, box.width / width, box.height / height)})`;
  });
  const flight = ghost.animate({ transform, opacity }, { ...timing, easing: EASING });
  flight.onfinish = flight.oncancel = () => ghost.remove();
}

/**
 * Return a copy of a node's element, with its children, that fills its parent and cannot be touched.
 * @param {HTMLElement} shown
 */
export function pictureOf(shown) {
  const copy = /** @type {HTMLElement} */ (shown.cloneNode(true));
  for (const each of copy.querySelectorAll(".halo, .tag")) each.remove();
  for (const each of [copy, ...copy.querySelectorAll(".node")]) {
    for (const name of ["data-node", "data-action", "tabindex"]) each.removeAttribute(name);
    each.className = "node";
  }
  copy.style.cssText = "inset: 0";
  return copy;
}

/**
 * Return what starts the animation of a node that is on show after the change.
 * @param {Measured} now
 * @param {Measured | undefined} was The same node before, or one that it takes the place of.
 * @param {Map<string, Measured>} before
 * @param {Timing} timing
 * @param {boolean} mayFly
 * @returns {(() => void) | undefined}
 */
function arrival({ node, zone, element: shown, box }, was, before, timing, mayFly) {
  if (!shown || !box || zone.arrangement === "text") return undefined;
  const animate = (/** @type {Keyframe[]} */ frames, target = /** @type {Element} */ (shown)) =>
    target.animate(frames, { ...timing, easing: EASING, fill: "backwards" });
  const to = box();
  const from = was
    ? anchorOf(was.node.id, was)
    : anchorOf(node.origin ?? "", before.get(node.origin ?? ""));
  if (was?.element === shown && was.zone.name === zone.name && from) {
    const [[x0, y0], [x1, y1]] = [middleOf(from), middleOf(to)];
    const pixels = to.width / shown.offsetWidth || 1;
    const translate = `${(x0 - x1) / pixels}px ${(y0 - y1) / pixels}px`;
    const isFree = zone.arrangement === "free" || !zone.nodes.includes(node);
    const hasMoved = isFree
      ? was.node.x !== node.x || was.node.y !== node.y
      : Math.hypot(x0 - x1, y0 - y1) > 2;
    const face = /** @type {Element} */ (shown.firstElementChild);
    const turn = (was.node.angle ?? 0) - (node.angle ?? 0);
    const isFlipped = node.motion === "flip" && was.node.face !== node.face;
    if (!hasMoved && !turn && !isFlipped) return undefined;
    return () => {
      if (hasMoved && node.ms) shown.animate([{ translate }, { translate: "0 0" }], node.ms);
      else if (hasMoved) animate([{ translate }, { translate: "0 0" }]);
      const shortest = ((((turn + 180) % 360) + 360) % 360) - 180;
      if (turn) animate([{ rotate: `${(node.angle ?? 0) + shortest}deg` }, {}], face);
      if (isFlipped) animate([{ scale: "0 1.1" }, {}], face);
    };
  }
  if (node.motion === "roll" && !was)
    return () => {
      animate(DIE_ROLL);
      playSound("roll");
    };
  if (node.motion === "flip" && !from) return () => animate([{ scale: "0 1.2" }, {}]);
  if (!from || !mayFly) return () => animate([{ opacity: 0, scale: 0.7 }, {}]);
  return () => {
    fly(pictureOf(shown), to, from, to, timing, [was?.box ? 1 : 0.3, 1, 1]);
    animate([{ opacity: 0 }, { opacity: 0 }]);
  };
}

/**
 * Return what starts the animation of a node that is no longer on show.
 * @param {Measured} was
 * @param {Measured | undefined} now Where it has gone, if that is a zone that is closed.
 * @param {Timing} timing
 */
function departure({ node, zone, element: shown, box }, now, timing) {
  if (!shown || !box || zone.arrangement === "text") return undefined;
  const from = box();
  // A zone that closes takes its nodes with it.
  if (now?.zone.name === zone.name) return undefined;
  const to = now ? anchorOf(now.node.id, now) : anchorOf(node.exit ?? "");
  const pane = (shown.closest("#stage") ?? document.body).getBoundingClientRect();
  if (from.width > pane.width / 2) return undefined;
  return () => fly(pictureOf(shown), from, from, to ?? from, timing, to ? [1, 1, 0.3] : [1, 0]);
}

/**
 * Return the starts of all the animations between two measurements, but for those of `skipped`.
 * @param {Map<string, Measured>} before
 * @param {Map<string, Measured>} after
 * @param {Timing} timing
 * @param {Set<string>} skipped
 */
export function animationsBetween(before, after, timing, skipped) {
  const gone = [...before.values()].filter(({ node }) => !after.has(node.id));
  const arrived = [...after.keys()].filter((id) => !before.has(id));
  const mayFly = gone.length + arrived.length <= MOST_FLIGHTS;
  const children = new Set(
    [...before.values(), ...after.values()].flatMap(({ node }) =>
      before.has(node.id) &&
      after.has(node.id) &&
      before.get(node.id)?.zone.name === after.get(node.id)?.zone.name
        ? []
        : (node.children ?? []).map(({ id }) => id),
    ),
  );
  const starts = [];
  for (const [id, now] of after) {
    // A child goes along with its parent.
    if (skipped.has(id) || children.has(id)) continue;
    const alike = before.has(id)
      ? -1
      : gone.findIndex(({ node }) => node.kind && node.kind === now.node.kind);
    const was = before.get(id) ?? (alike < 0 ? undefined : gone.splice(alike, 1)[0]);
    starts.push(
      now.box ? arrival(now, was, before, timing, mayFly) : was && departure(was, now, timing),
    );
  }
  for (const was of mayFly ? gone : [])
    if (!children.has(was.node.id)) starts.push(departure(was, undefined, timing));
  return starts.flatMap((start) => start ?? []);
}
