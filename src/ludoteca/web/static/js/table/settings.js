// A player's own settings, kept on the device.
import { one, readStorage, writeStorage } from "../dom.js";

/**
 * Bind a checkbox to the device's storage, and return it.
 * @param {string} id
 * @param {boolean} fallback
 */
function setting(id, fallback) {
  const box = one(`#${id}`, HTMLInputElement);
  const load = () => {
    box.checked = readStorage(id, fallback);
  };
  load();
  document.addEventListener("synced", load);
  box.addEventListener("change", () => writeStorage(id, box.checked));
  return box;
}

/** @type {Record<string, number>} How long things take at each speed, against the normal one. */
const SLOWNESS = { slow: 1.7, normal: 1, fast: 0.5, instant: 0 };

const speed = one("#speed", HTMLSelectElement);
const isAnimated = readStorage("animate", !matchMedia("(prefers-reduced-motion: reduce)").matches);
speed.value = readStorage("speed", isAnimated ? "normal" : "instant");
document.addEventListener("synced", () => {
  speed.value = readStorage("speed", speed.value);
});
speed.addEventListener("change", () => writeStorage("speed", speed.value));

/**
 * Return how long something takes at the player's speed.
 * @param {number} ms At the normal speed.
 */
export function motionMs(ms) {
  return ms * (SLOWNESS[speed.value] ?? 1);
}

export const confirmMoves = setting("confirm", false);
export const sound = setting("sound", true);

const menu = one(".menu", HTMLDetailsElement);
document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element && target.closest(".menu :is(summary, label)")))
    menu.open = false;
});
document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape") menu.open = false;
});
