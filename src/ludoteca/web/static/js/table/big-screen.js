// A spectator's page on a television: the whole table, large, with a screen that stays on.
import { one } from "../dom.js";

const root = document.documentElement;

function keepScreenOn() {
  if (!document.hidden) navigator.wakeLock?.request().catch(() => {});
}

root.classList.add("big-screen");
one("#full-screen", HTMLElement).hidden = !document.fullscreenEnabled;
keepScreenOn();

one("#full-screen", HTMLElement).addEventListener("click", () =>
  document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen(),
);
document.addEventListener("visibilitychange", keepScreenOn);
