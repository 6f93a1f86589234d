// What the table's buttons and forms do.

import { closestTarget, one, showIf, writeStorage } from "../dom.js";
import { saveSeats } from "../seats.js";
import { sync } from "../sync.js";
import { cancel, commit } from "./input/choosing.js";
import { openSheet } from "./input/details.js";
import { choiceOfButton } from "./input/prompt.js";
import { openShare } from "./people/share.js";
import { replaceTokens, takeSeat } from "./people/tokens.js";
import { redraw } from "./render.js";
import { changeTokens, move, postToTable, rematch } from "./requests.js";
import { togglePanel } from "./scene/panel.js";
import { setDrawer } from "./screen.js";
import { connection, held, state } from "./state.js";

const OFFER_REOPEN_MS = 20_000;

/** Give the last open seat to a bot, and offer for a while to reopen it. */
async function fillSeatWithBot() {
  if (!(await postToTable("hand-over", { seat: state.status?.openSeats.at(-1) }))) return;
  showIf("#filled", true);
  setTimeout(() => showIf("#filled", false), OFFER_REOPEN_MS);
}

/** @param {HTMLFormElement} form @param {HTMLButtonElement} seat */
function join(form, seat) {
  const name = one("input", HTMLInputElement, form).value;
  writeStorage("name", name);
  changeTokens(() => takeSeat(held, Number(seat.value), name));
}

function replay() {
  setDrawer(false);
  connection.send({ type: "dismiss" });
  connection.send({ type: "replay" });
}

const resignDialog = one("#confirm-resign", HTMLDialogElement);
/** @type {Record<string, (button: HTMLButtonElement) => unknown>} By id. */
const buttons = {
  lift: ({ value }) => connection.send({ type: "lift", seat: Number(value) }),
  nobody: ({ value }) => state.status?.asked.map((turn) => move(value, turn)),
  undo() {
    const turn = state.status?.undo;
    if (turn) postToTable("undo", { decision: turn.decision }, turn);
  },
  resign() {
    resignDialog.returnValue = "";
    resignDialog.showModal();
  },
  "step-away": () => postToTable("hand-over", { seat: state.status?.seat?.number }),
  fill: fillSeatWithBot,
  replace: () => changeTokens(() => replaceTokens(held)),
  rematch,
  "keep-seat"() {
    saveSeats(held, true);
    sync();
  },
  "not-now": () => showIf("#not-mine", false),
  cancel,
  "close-panel": () => togglePanel(""),
};

/** @param {MouseEvent} event */
function onClick(event) {
  if (closestTarget(event, "#preview") && !closestTarget(event, "a")) {
    openSheet(state.inspected);
    redraw();
  }
  const button = closestTarget(event, "button");
  if (!(button instanceof HTMLButtonElement) || button.matches(".seat")) return;
  const data = button.dataset;
  if (button.id in buttons) buttons[button.id](button);
  else if (data.react) connection.send({ type: "react", seat: Number(data.react) });
  else if (data.warn) postToTable("warn", { seat: Number(data.warn) });
  else if ("reopen" in data) postToTable("reopen", { seat: state.status?.filledSeats[0] });
  else if (data.share) openShare(data.share);
  else if (data.handOver) postToTable("hand-over", { seat: Number(data.handOver) });
  else if (data.takeBack) postToTable("take-back", {}, { number: Number(data.takeBack) });
  else if (data.note) postToTable("notes", { remove: data.note });
  else if ("order" in data)
    postToTable("order", { order: data.order || null, decision: state.status?.seat?.decision });
  else if (data.coach === "hint") cancel();
  else if ("replay" in data) replay();
  else if ("standings" in data) document.body.classList.toggle("hides-standings");
  else if (button.matches(".tab")) togglePanel(data.node ?? "");
  else if (data.play) commit(choiceOfButton.get(button) ?? { action: data.play });
  redraw();
}

/** @param {SubmitEvent} event */
async function onSubmit(event) {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || form.method === "dialog") return;
  event.preventDefault();
  if (form.id === "typed") {
    const words = one("input", HTMLInputElement, form).value.toLowerCase().trim().split(/\s+/);
    move(words.join(" "));
    one("input", HTMLInputElement, form).select();
    redraw();
  } else if (form.id === "note-form" || form.id === "chat-form") {
    const route = form.id === "chat-form" ? "chat" : "notes";
    if (await postToTable(route, { text: one("input", HTMLInputElement, form).value }))
      form.reset();
  } else if (form.id === "join-form" && event.submitter instanceof HTMLButtonElement) {
    join(form, event.submitter);
  }
}

export function listenToControls() {
  document.addEventListener("click", onClick);
  document.addEventListener("submit", onSubmit);
  resignDialog.addEventListener("close", () => {
    if (resignDialog.returnValue)
      postToTable("resign", {}, { number: Number(resignDialog.returnValue) });
  });
}
