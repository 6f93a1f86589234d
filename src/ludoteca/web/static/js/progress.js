// The lessons that have been finished on this device.
import { recall, remember } from "./dom.js";

/**
 * @param {string} game
 * @returns {string[]}
 */
export function learnt(game) {
  return recall(`lessons:${game}`, []);
}

/**
 * @param {string} game
 * @param {string} lesson
 */
export function learn(game, lesson) {
  remember(`lessons:${game}`, [...new Set([...learnt(game), lesson])]);
}
