// Tells a player that it is their turn, in the tab's title and with a chime.

import { playSound } from "../playback/sound.js";

// There is no chime after a shorter wait, since the player is still looking.
const MIN_WAIT_MS = 4000;

const { title } = document;
let waitingSince = Number.POSITIVE_INFINITY;

/**
 * Say in the tab's title whether the player is due, and chime if they have been waiting.
 * @param {boolean} due
 */
export function announceTurn(due) {
  document.title = due ? `${document.body.dataset.yourTurn} · ${title}` : title;
  const waited = Date.now() - waitingSince;
  if (due && (waited > MIN_WAIT_MS || (waited >= 0 && document.hidden))) playSound("turn");
  waitingSince = due ? Number.POSITIVE_INFINITY : Math.min(waitingSince, Date.now());
}
