// The state that the modules of the table's page share.

import { loadSeats } from "../seats.js";
import { Connection } from "./connection.js";
import { Selection } from "./input/selection.js";
import { EMPTY_SCENE } from "./scene/scene.js";

/**
 * @typedef {{number: number, decision: string}} Turn
 * @typedef {{name: string, notes: string, colour: string, isMine: boolean, isAway: boolean}} Seat
 * @typedef {object} Status All but the scene. The server sends the fields that have changed.
 * @property {Seat[]} seats
 * @property {Record<number, number>} held By seat, its place in `held.tokens`, if it has a token there.
 * @property {string} invite
 * @property {number[]} toMove
 * @property {number | null} viewer The seat whose view the scene is.
 * @property {import("./input/selection.js").Choice[]} choices
 * @property {string[]} opened The zones that the decision needs.
 * @property {string[]} focus
 * @property {number} at
 * @property {number} last
 * @property {Turn | null} seat
 * @property {Turn[]} otherTurns In real-time play, every due seat that this device holds.
 * @property {Turn[]} asked On a shared device, the seats that are asked together if they react.
 * @property {number} pause Seconds in which to react, or 0.
 * @property {Turn | null} undo
 * @property {boolean} realTime
 * @property {import("./countdown.js").Countdown | null} clock
 * @property {boolean} due
 * @property {boolean} mayHint
 * @property {boolean} mayReplay
 * @property {string} marked The action that the coach points out.
 * @property {boolean} marksHidden
 * @property {boolean} over
 * @property {number[]} openSeats
 * @property {import("./people/turn-clocks.js").Timers[]} timers
 * @property {number[]} filledSeats Those that were open until they were given to a bot.
 * @property {string | null} next The id of the rematch or the next sitting.
 * @property {boolean} hasStandIn
 * @property {boolean} hasResigned
 * @property {string} prompt This and the rest are HTML.
 * @property {string} orders
 * @property {string} standings
 * @property {string} coach
 * @property {string} curtain
 * @property {string} text
 * @property {string} join
 * @property {string} resign_buttons
 * @property {string} seat_notices
 * @property {string} notes
 * @property {string} chat
 */

export const held = loadSeats(document.body.dataset.table ?? "");
export const connection = new Connection();
export const selection = new Selection();

export const state = {
  /** @type {Status | null} The latest that the server has sent. */
  status: null,
  /** @type {Status | null} The one whose question is on show, which waits for beats to finish. */
  asked: null,
  /** The scene on show. */
  scene: EMPTY_SCENE,
  /** @type {Map<string, import("./scene/scene.js").Place>} Its nodes by id. */
  places: new Map(),
  /** @type {number | null} */
  viewer: null,
  /** The node whose details are on show. */
  inspected: "",
  /** The piece that stays picked up from move to move. */
  inHand: "",
  online: false,
  /** Whether beats are being played, and the next question is waiting for them. */
  isWatching: false,
};

/** @type {Map<string, {action: string, sentAt: number}>} By decision. None ever recurs. */
export const answered = new Map();
/** @type {Set<string>} The requests under way, which must not be sent a second time. */
export const pendingRequests = new Set();

/**
 * Return the turns of this device's seats.
 * @param {Status | null} status
 */
export function turnsOf(status) {
  return [...(status?.asked ?? []), status?.seat ?? [], ...(status?.otherTurns ?? [])].flat();
}

/** Return the first of this device's turns that it has not yet answered. */
export function unansweredTurn() {
  return turnsOf(state.asked).find((turn) => !answered.has(turn.decision));
}

/** Return whether a move made now would answer the question on show. */
export function mayMove() {
  const { online, isWatching, asked } = state;
  return online && !isWatching && !!unansweredTurn() && asked?.at === asked?.last;
}
