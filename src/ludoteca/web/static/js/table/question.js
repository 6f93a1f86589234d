// Shows each question that the server asks, once the beats before it have been played.

import { all, one, showIf } from "../dom.js";
import { drawCoach } from "./coach.js";
import { drawHistory } from "./history.js";
import { takeChoices } from "./input/choosing.js";
import { refreshDetails } from "./input/details.js";
import { sheet } from "./input/dialogs.js";
import { updateReach } from "./input/reach.js";
import { questionChanged } from "./input/tap-guard.js";
import { announceTurn } from "./people/turn-alert.js";
import { redraw } from "./render.js";
import { resetPanel } from "./scene/panel.js";
import { updateTextPage } from "./scene/text-pages.js";
import { resetCamera } from "./stage/aiming.js";
import { answered, state } from "./state.js";

/** @typedef {import("./state.js").Status} Status */

const { body } = document;

/**
 * Return a string that changes whenever the page asks the player something else.
 * @param {Status | null} status
 */
export function questionKey(status) {
  const { seat, asked = [], due, at, last } = status ?? {};
  const decisions = asked.length ? asked.map((turn) => turn.decision) : [seat?.decision, due];
  return [...decisions, at === last || at].join();
}

/** Show the latest status's question, now that the beats before it have been played. */
export function askQuestion() {
  const [before, now] = [state.asked, state.status];
  if (!now) return;
  state.asked = now;
  const isNew = questionKey(now) !== questionKey(before);
  const wasWaiting = [before?.seat, ...(before?.asked ?? [])].some(
    (turn) => turn && answered.has(turn.decision),
  );
  if (
    before &&
    (isNew || now.curtain !== before.curtain) &&
    (now.due || now.pause || now.over || now.asked.length)
  )
    questionChanged(wasWaiting || !isNew, now.realTime);
  if (isNew && (now.due || wasWaiting) && !now.realTime) {
    resetPanel();
    resetCamera();
  }
  for (const name of /** @type {const} */ (["orders", "standings"]))
    if (now[name] !== before?.[name]) one(`#${name}`, HTMLElement).innerHTML = now[name];
  drawCoach(now, before);
  drawHistory(now);
  drawPause(now, before);
  showIf("#undo", now.undo && !now.realTime);
  showIf("#hint", now.mayHint);
  showIf("#replay", now.mayReplay);
  body.classList.toggle("my-turn", now.due && now.at === now.last);
  announceTurn(now.due);
  takeChoices(before, wasWaiting);
  if (now.at !== before?.at || isNew) refreshDetails();
  redraw();
  if (updateTextPage(!before)) updateReach();
  if (now.over && (!before?.over || now.next !== before.next)) {
    sheet.close();
    body.classList.remove("hides-standings");
    all(".standings h2", HTMLElement)[0]?.focus({ preventScroll: true });
  }
}

/**
 * Show the bar that drains during the pause for reactions, restarting it for a new decision.
 * @param {Status} now
 * @param {Status | null} before
 */
function drawPause(now, before) {
  const bar = one("#pause", HTMLElement);
  bar.hidden = !now.pause;
  if (now.pause && !(before?.pause && before.seat?.decision === now.seat?.decision))
    bar.animate({ scale: ["1 1", "0 1"] }, { duration: 1000 * now.pause, fill: "forwards" });
}
