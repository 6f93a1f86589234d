// A spectator's page on a television: the whole table, large, with a screen that stays on.
import { one } from "../dom.js";

const root = document.documentElement;

function stayAwake() {
  if (!document.hidden && root.matches(".big-screen"))
    navigator.wakeLock?.request().catch(() => {});
}

export function useTheBigScreen() {
  root.classList.add("big-screen");
  one("#full-screen", HTMLElement).hidden = !document.fullscreenEnabled;
  stayAwake();
}

one("#full-screen", HTMLElement).addEventListener("click", () =>
  document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen(),
);
document.addEventListener("visibilitychange", stayAwake);
