// Requests whose answer is a seat's token. Each is stored until it is answered, so that a lost
// reply, even with a reload after it, cannot lose the seat.
import { newIdempotencyKey, post, Refused } from "../../api.js";
import { readStorage, writeStorage } from "../../dom.js";
import { replaceToken, saveSeats } from "../../seats.js";

/**
 * @typedef {import("../../seats.js").Held} Held
 * @typedef {{route: string, body: object, key: string, old?: string}} TokenRequest
 */

/** @type {TokenRequest | null} Kept here too, for a browser that blocks storage. */
let unanswered = null;

/**
 * Send the stored request again, if there is one.
 * @param {Held} held Gets the token.
 */
export async function finishTokenRequest(held) {
  /** @type {TokenRequest | null} */
  const request = unanswered ?? readStorage(`unanswered:${held.id}`, null);
  if (!request) return false;
  try {
    const { route, body, old, key } = request;
    const { token } = await post(`/${held.id}/${route}`, body, old, key);
    if (old) replaceToken(held, old, token);
    else saveSeats(Object.assign(held, { tokens: [token] }));
  } catch (error) {
    // Unless the server has turned it down, it may have been carried out.
    if (error instanceof Refused && error.isFinal) savePending(held, null);
    throw error;
  }
  savePending(held, null);
  return true;
}

/**
 * Save the unanswered request in memory and in storage, or with null forget it.
 * @param {Held} held
 * @param {TokenRequest | null} request
 */
function savePending(held, request) {
  unanswered = request;
  writeStorage(`unanswered:${held.id}`, request);
}

/**
 * Take an open seat. An earlier request that got no answer goes first, and takes its place.
 * @param {Held} held
 * @param {number} seat
 * @param {string} name
 */
export async function takeSeat(held, seat, name) {
  if (await finishTokenRequest(held)) return;
  const body = { invite: held.invite, seat, name };
  savePending(held, { route: "join", body, key: newIdempotencyKey() });
  await finishTokenRequest(held);
}

/**
 * Cancel the links to this tab's seats, and get new ones.
 * @param {Held} held
 */
export async function replaceTokens(held) {
  await finishTokenRequest(held);
  for (const old of held.tokens) {
    savePending(held, { route: "token", body: {}, key: newIdempotencyKey(), old });
    await finishTokenRequest(held).catch((error) => {
      // A device may still have a token that was cancelled elsewhere.
      if (error.code !== "bad-token") throw error;
    });
  }
}
