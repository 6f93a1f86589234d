// Plays the table by keyboard: arrows move between nodes, Enter touches, I inspects and P pings.

import { all, centreOf, closestTarget } from "../../dom.js";
import { redraw } from "../render.js";
import { frame } from "../stage/framing.js";
import { cancel, ping, touch } from "./choosing.js";
import { openSheet } from "./details.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const NODES = ".zone .touchable";

/**
 * Return the nearest node in a direction, preferring those straight ahead.
 * @param {Element} node
 * @param {[number, number]} direction
 */
function neighbour(node, [dx, dy]) {
  const [x0, y0] = centreOf(node);
  const ahead = all(NODES, HTMLElement).flatMap((other) => {
    const [x, y] = centreOf(other);
    const along = (x - x0) * dx + (y - y0) * dy;
    const aside = Math.abs((x - x0) * dy - (y - y0) * dx);
    return along > 4 ? [{ other, distance: along + 2 * aside }] : [];
  });
  return ahead.sort((a, b) => a.distance - b.distance)[0]?.other;
}

/** Let Tab reach every lit node and the first node of each zone. The arrows go on from there. */
export function updateTabStops() {
  for (const zone of all(".zone", HTMLElement))
    for (const [n, node] of all(".touchable", HTMLElement, zone).entries()) {
      const wanted = !n || node.matches(".lit") ? 0 : -1;
      if (node.tabIndex !== wanted) node.tabIndex = wanted;
    }
}

/**
 * Run a redraw, and if that removes what had the keyboard's focus, give the focus to a lit node.
 * @param {() => void} draw
 */
export function preservingFocus(draw) {
  const focused = document.activeElement;
  const isPlaying = focused?.matches(":is(.zone, #buttons) :focus-visible");
  draw();
  if (!isPlaying || document.activeElement === focused || !(focused instanceof HTMLElement)) return;
  const candidates = [".node.lit", "#buttons button", NODES].flatMap((each) =>
    all(each, HTMLElement),
  );
  (focused.isConnected ? focused : candidates[0])?.focus({ preventScroll: true });
}

export function listenToKeyboard() {
  document.addEventListener(
    "keydown",
    (event) => {
      if (event.key === "Escape" && !document.querySelector("dialog[open]")) return cancel();
      const node = closestTarget(event, NODES);
      const id = node?.dataset.node;
      if (!node || !id || event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.key in ARROWS) neighbour(node, ARROWS[event.key])?.focus();
      else if (event.key === "Enter" || event.key === " ") touch(id);
      else if (event.key.toLowerCase() === "p") ping(id);
      else if (event.key.toLowerCase() === "i") {
        openSheet(id);
        redraw();
      } else return;
      event.preventDefault();
    },
    { capture: true },
  );
  document.addEventListener("focusin", (event) => {
    const id = closestTarget(event, "#world .touchable:focus-visible")?.dataset.node;
    if (id) frame({ first: [id] });
  });
}
