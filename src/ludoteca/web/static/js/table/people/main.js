// Seats, invitations, chat and clocks. These load after the table itself, which can then show sooner.

import "../../site.js";
import { closestTarget, one, showIf, writeStorage } from "../../dom.js";
import { renewPush } from "../../push.js";
import { goToTable, saveSeats } from "../../seats.js";
import { sync } from "../../sync.js";
import { postToTable, runRequest } from "../requests.js";
import { connection, held, state } from "../state.js";
import { openShare, share } from "./share.js";
import { finishTokenRequest, replaceTokens, takeSeat } from "./tokens.js";

export { drawPeople } from "./people.js";
export { setTimers } from "./turn-clocks.js";

const OFFER_REOPEN_MS = 20_000;

/**
 * Make a request for a token, and connect again with whatever is held after it.
 * @param {() => Promise<unknown>} request
 */
async function changeTokens(request) {
  const before = held.tokens.join();
  await runRequest("token", request);
  if (held.tokens.join() === before) return;
  // Where storage is blocked, only the address can keep a token.
  if (!saveSeats(held)) goToTable(held);
  connection.open();
  sync().then(() => renewPush(held));
  share.close();
}

/** On a new connection, ask again for any token whose reply was lost. */
export function repeatTokenRequest() {
  if (location.hash !== "#watch") changeTokens(() => finishTokenRequest(held));
}

/** Give the last open seat to a bot, and offer for a while to reopen it. */
async function fillSeatWithBot() {
  if (!(await postToTable("hand-over", { seat: state.status?.openSeats.at(-1) }))) return;
  showIf("#filled", true);
  setTimeout(() => showIf("#filled", false), OFFER_REOPEN_MS);
}

const resignDialog = one("#confirm-resign", HTMLDialogElement);
/** @type {Record<string, () => unknown>} By id. */
const buttons = {
  resign() {
    resignDialog.returnValue = "";
    resignDialog.showModal();
  },
  "step-away": () => postToTable("hand-over", { seat: state.status?.seat?.number }),
  fill: fillSeatWithBot,
  replace: () => changeTokens(() => replaceTokens(held)),
  "keep-seat"() {
    saveSeats(held, true);
    sync();
  },
  "not-now": () => showIf("#not-mine", false),
};

document.addEventListener("click", (event) => {
  const { id = "", dataset: data = {} } = closestTarget(event, "button") ?? {};
  if (id in buttons) buttons[id]();
  else if (data.warn) postToTable("warn", { seat: Number(data.warn) });
  else if ("reopen" in data) postToTable("reopen", { seat: state.status?.filledSeats[0] });
  else if (data.share) openShare(data.share);
  else if (data.handOver) postToTable("hand-over", { seat: Number(data.handOver) });
  else if (data.takeBack) postToTable("take-back", {}, { number: Number(data.takeBack) });
});
one("#join-form", HTMLFormElement).addEventListener("submit", ({ submitter }) => {
  if (!(submitter instanceof HTMLButtonElement)) return;
  const name = one("#join-form [name=name]", HTMLInputElement).value;
  const isForOther = document.querySelector("#for-other:not([hidden]) :checked");
  writeStorage(`for-others:${held.id}`, isForOther ? true : null);
  if (!isForOther) writeStorage("name", name);
  changeTokens(() => takeSeat(held, Number(submitter.value), name));
});
resignDialog.addEventListener("close", () => {
  if (resignDialog.returnValue)
    postToTable("resign", {}, { number: Number(resignDialog.returnValue) });
});
// A lesson's seat is not stored, but it makes the player who then keeps the progress.
sync("lesson" in document.body.dataset ? [held] : []);
