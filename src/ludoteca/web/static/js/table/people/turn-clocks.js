// The seats' turn clocks, and the notices about players who are slow or out of time.

import { all } from "../../dom.js";
import { playSound } from "../playback/sound.js";

const SHORT_SECONDS = 20;

/**
 * @typedef {object} Timers One seat's timers, in seconds. Each is null unless it is running.
 * @property {number | null} turn
 * @property {number | null} warning Until the others can ask whether its player is still there.
 * @property {number | null} answer Left to answer that.
 * @property {number | null} handOver Until the others can let a bot stand in.
 */

/** @type {Timers[]} */
let timers = [];
let receivedAt = 0;
let isWarned = false;

/**
 * Take the server's latest timers, and chime if this player has just been warned.
 * @param {Timers[]} next
 */
export function setTimers(next) {
  const wasWarned = isWarned;
  timers = next;
  receivedAt = Date.now();
  updateClocks();
  isWarned = !!document.querySelector("[data-while=warned]:not([hidden])");
  if (isWarned && !wasWarned) playSound("turn");
}

/** @param {number} seconds */
function formatDuration(seconds) {
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 48) return `${Math.floor(hours / 24)} d`;
  if (minutes >= 100) return `${Math.round(minutes / 60)} h`;
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Update every turn clock, and show the notices whose time has come. */
function updateClocks() {
  const elapsed = (Date.now() - receivedAt) / 1000;
  for (const display of all("[data-clock]", HTMLElement)) {
    const left = timers[Number(display.dataset.clock)]?.turn ?? null;
    const seconds = Math.max(0, Math.ceil((left ?? 0) - elapsed));
    display.textContent = left === null ? "" : formatDuration(seconds);
    display.classList.toggle("short", seconds < SHORT_SECONDS);
  }
  for (const notice of all("[data-while]", HTMLElement)) {
    const seatTimers = timers[Number(notice.dataset.seat)];
    const { warning = null, answer = null, handOver = null } = seatTimers ?? {};
    const overdue = handOver !== null && handOver <= elapsed;
    /** @type {Record<string, boolean>} */
    const states = {
      quiet: !overdue && warning !== null && warning <= elapsed,
      answering: !overdue && answer !== null,
      warned: answer !== null,
      overdue,
    };
    notice.hidden = !states[notice.dataset.while ?? ""];
    for (const display of all("[data-countdown]", HTMLElement, notice))
      display.textContent = formatDuration(Math.max(0, Math.ceil((answer ?? 0) - elapsed)));
  }
}
setInterval(updateClocks, 500);
