// Draws the table: the scene, the question on show, and the selection.

import { all, one, showIf } from "../dom.js";
import { camera, middleOf, release, screenBox, stage, steer, wholeScale, world } from "./camera.js";
import { takeChoices } from "./choosing.js";
import { drawCoach } from "./coach.js";
import { drawPreview, hasOverlay, refreshDetails } from "./details.js";
import { sheet } from "./dialogs.js";
import { frame, GLIDE_MS } from "./framing.js";
import { isHoldingStage } from "./gestures.js";
import { drawHistory } from "./history.js";
import { preservingFocus, updateTabStops } from "./keyboard.js";
import { drawLights, hintedNodes, litNodes } from "./lighting.js";
import { elementOf } from "./nodes.js";
import { drawPanel, resetPanel } from "./panel.js";
import { drawPrompt } from "./prompt.js";
import { beyond, updateReach } from "./reach.js";
import { placesIn } from "./scene.js";
import { screenKind } from "./screen.js";
import { drawSeats } from "./seat-list.js";
import { motionMs } from "./settings.js";
import { answered, selection, state } from "./state.js";
import { questionChanged } from "./tap-guard.js";
import { updateTextPage } from "./text-pages.js";
import { announceTurn } from "./turn-alert.js";
import { drawZones } from "./zones.js";

/** @typedef {import("./state.js").Status} Status */

const { body } = document;
const overview = one("#overview", HTMLElement);
/** @type {unknown[]} What the zones were last drawn from. */
let drawnFrom = [];
// What the camera was last aimed for.
let aimedFor = "";

/**
 * Return a string that changes whenever the page asks the player something else.
 * @param {Status | null} status
 */
export function questionKey(status) {
  const { seat, asked = [], due, at, last } = status ?? {};
  const decisions = asked.length ? asked.map((turn) => turn.decision) : [seat?.decision, due];
  return [...decisions, at === last || at].join();
}

/** Draw the zones again if the scene, the open panel or the room for them has changed. */
function layOut() {
  drawSeats();
  const opened = drawPanel();
  const room = () => [stage.clientWidth, stage.clientHeight, innerWidth, screenKind()];
  const source = [state.scene.zones, state.viewer, state.status?.seats, ...opened];
  const wanted = [...source, ...room()];
  if (wanted.length === drawnFrom.length && wanted.every((each, n) => each === drawnFrom[n]))
    return;
  drawZones(opened);
  drawnFrom = [...source, ...room()];
}

/** @param {import("./scene.js").Scene} scene */
export function showScene(scene) {
  if (scene === state.scene) return;
  state.scene = scene;
  state.places = placesIn(scene.zones);
  preservingFocus(() => {
    layOut();
    drawLights();
  });
}

/**
 * Bring what can be touched into sight, once for each question and each step of a selection.
 * @param {[number, number]} covered
 */
function aim(covered) {
  const [lit, hinted] = [[...litNodes().keys()], hintedNodes()];
  const isComplete = selection.path.length > 0 && !selection.next().size;
  const { asked, isWatching } = state;
  const purpose = [
    questionKey(asked),
    asked?.focus,
    selection.path,
    hinted,
    lit.length > 0,
    hasOverlay(),
    drawnFrom.slice(-4),
  ].join("|");
  const isWaiting =
    asked?.due &&
    asked.at === asked.last &&
    !lit.length &&
    answered.has(asked.seat?.decision ?? "");
  if (purpose === aimedFor || !asked || isWatching || isWaiting || isHoldingStage()) return;
  aimedFor = purpose;
  if (hasOverlay() && (isComplete || !selection.path.length)) {
    frame({ covered });
    return;
  }
  const selected = elementOf(selection.path.at(-1) ?? "");
  if (isComplete && selected && (!hinted.length || elementOf(hinted[0]) === selected)) {
    // It stays under the finger, for the second touch.
    const box = screenBox(selected);
    const factor = 40 / Math.min(box.width, box.height);
    if (world.contains(selected) && factor > 1 && screenKind() !== "wide")
      steer([0, 0], factor, middleOf(box), motionMs(GLIDE_MS));
    return;
  }
  scrollTo(hinted.length ? hinted : lit);
  const isOnStage = (/** @type {string} */ id) => world.contains(elementOf(id) ?? null);
  const isNeeded = [...lit, ...hinted].some(isOnStage);
  if (camera.isSteered && (!isNeeded || asked.realTime)) return;
  // After another player's move, the camera stays where that happened.
  if (!isNeeded && !asked.due && !asked.over && !asked.focus.length && motionMs(1)) return;
  frame({
    first: [...hinted, ...(lit.length ? [] : asked.focus)],
    lit,
    others: asked.focus,
    covered,
  });
}

/**
 * Scroll each pane that has some of these nodes but shows none.
 * @param {string[]} ids
 */
function scrollTo(ids) {
  for (const pane of all(".shelf, #stage.reading:not(:has([data-page]))", HTMLElement)) {
    const room = pane.getBoundingClientRect();
    const boxes = ids.flatMap(
      (id) =>
        (pane.contains(elementOf(id) ?? null) ? elementOf(id)?.getBoundingClientRect() : null) ??
        [],
    );
    if (boxes.length && !boxes.some((box) => box.top >= room.top && box.bottom <= room.bottom + 2))
      pane.scrollTop += Math.min(boxes[0].top - room.top - 22, boxes[0].bottom - room.bottom + 8);
  }
}

/** Draw everything that depends on the selection. */
export function redraw() {
  preservingFocus(() => {
    drawPrompt();
    layOut();
    aim(drawPreview());
    afterCameraMove();
    updateTabStops();
  });
}

function afterCameraMove() {
  drawLights();
  updateReach();
  overview.hidden = camera.isWhole && overview.ariaPressed !== "true";
  if (!camera.isWhole) overview.ariaPressed = "false";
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
    release();
    overview.ariaPressed = "false";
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

export function listenToCamera() {
  camera.onMove = afterCameraMove;
  new ResizeObserver(() => state.asked && requestAnimationFrame(redraw)).observe(stage);
  document.addEventListener("scroll", updateReach, { capture: true, passive: true });
  overview.addEventListener("click", () => {
    const showsAll = !camera.isWhole;
    overview.ariaPressed = String(showsAll);
    if (showsAll) steer([0, 0], wholeScale() / camera.shot.scale, [0, 0], motionMs(GLIDE_MS));
    else release();
    if (!showsAll) aimedFor = "";
    redraw();
  });
  for (const arrow of all("#arrows button", HTMLElement))
    arrow.addEventListener("click", () => {
      frame({ lit: beyond[arrow.dataset.side ?? ""] });
      afterCameraMove();
    });
}
