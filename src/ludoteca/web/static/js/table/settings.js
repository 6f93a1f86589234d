// A player's own settings, kept on the device.
import { one, recall, remember } from "../dom.js";

/**
 * @param {string} id
 * @param {boolean} otherwise
 */
function setting(id, otherwise) {
  const box = one(`#${id}`, HTMLInputElement);
  box.checked = recall(id, otherwise);
  box.addEventListener("change", () => remember(id, box.checked));
  return box;
}

export const animate = setting("animate", !matchMedia("(prefers-reduced-motion: reduce)").matches);
export const confirmMoves = setting("confirm", false);
export const sound = setting("sound", true);
export const notify = setting("notify", false);

const menu = one(".menu", HTMLDetailsElement);
document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element && target.closest(".menu :is(summary, label)")))
    menu.open = false;
});
document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape") menu.open = false;
});
