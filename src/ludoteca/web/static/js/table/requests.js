// The table's requests to the HTTP API.

import { post, Refused } from "../api.js";
import { showIf } from "../dom.js";
import { goToTable, saveSeats, seatsOfNewTable } from "../seats.js";
import { showWrongMove } from "./coach.js";
import { renewPush } from "./people/push.js";
import { share } from "./people/share.js";
import { showProblem } from "./problems.js";
import { answered, connection, held, pendingRequests, state, unansweredTurn } from "./state.js";

/** @typedef {import("./state.js").Turn} Turn */

/**
 * Run a request unless one of the same name is under way. A failure is shown, and gives null.
 * @template T
 * @param {string} name
 * @param {() => Promise<T>} request
 */
async function runRequest(name, request) {
  if (pendingRequests.has(name)) return null;
  pendingRequests.add(name);
  showIf("#problem", false);
  showWrongMove("");
  try {
    return await request();
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    if (error.code === "wrong-try") showWrongMove(error.message);
    else showProblem(error.message || (document.body.dataset.offline ?? ""), error.url);
    return null;
  } finally {
    pendingRequests.delete(name);
  }
}

/**
 * Post to one of this table's routes as a turn's seat, and return the reply or null.
 * @param {string} route
 * @param {object} fields
 * @param {Turn | null} [turn]
 * @returns {Promise<any>}
 */
export function postToTable(route, fields, turn = state.status?.seat) {
  const name = Object.keys(fields).length ? route + JSON.stringify(fields) : route;
  const token = turn ? held.tokens[turn.token] : undefined;
  return runRequest(name, () => post(`/${held.id}/${route}`, fields, token));
}

/**
 * Play an action for a turn, unless that turn has been answered already.
 * @param {string} action
 * @param {Turn | null} [turn]
 */
export async function move(action, turn = unansweredTurn()) {
  if (!turn || answered.has(turn.decision)) return null;
  answered.add(turn.decision);
  const made = await postToTable("moves", { decision: turn.decision, action }, turn);
  if (!made) answered.delete(turn.decision);
  return made;
}

/**
 * Make a request for a token, and connect again with whatever is held after it.
 * @param {() => Promise<unknown>} request
 */
export async function changeTokens(request) {
  const before = held.tokens.join();
  await runRequest("token", request);
  if (held.tokens.join() === before) return;
  // Where storage is blocked, only the address can keep a token.
  if (!saveSeats(held)) goToTable(held);
  connection.open();
  renewPush();
  share.close();
}

export async function rematch() {
  const table = await postToTable("rematch", {});
  if (table) goToTable({ ...held, id: table.id });
}

/**
 * Go to a new table where this seat plays on from the moment being shown.
 * @param {number} seat
 */
export async function playOn(seat) {
  const table = await postToTable("play-on", { at: state.asked?.at, seat }, null);
  if (table) goToTable(seatsOfNewTable(table));
}
