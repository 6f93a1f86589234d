// Mouse, finger and keyboard, as two things to do with a piece: use it, or look at it.
import { all, hit } from "../dom.js";
import { board } from "./board.js";

const LONG_PRESS_MS = 500;
const SLIP_PX = 10;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @typedef {(piece: HTMLElement | SVGElement) => void} Handler */

/**
 * Only a click uses a piece, and browsers send none after a scroll.
 * @param {Handler} use
 * @param {Handler} look
 * @param {Handler} ping
 */
export function listenToPieces(use, look, ping) {
  let press = { timer: 0, x: 0, y: 0 };

  board.addEventListener("click", (event) => {
    const piece = hit(event, "[data-piece]");
    if (piece) use(piece);
  });
  board.addEventListener("contextmenu", (event) => {
    const piece = hit(event, "[data-piece]");
    if (!piece) return;
    event.preventDefault();
    clearTimeout(press.timer);
    look(piece);
  });
  // iOS has no context menu event, so a long press is timed here.
  board.addEventListener("pointerdown", (event) => {
    const piece = hit(event, "[data-piece]");
    clearTimeout(press.timer);
    if (!piece || piece.dataset.drops || event.pointerType !== "touch" || !event.isPrimary) return;
    press = { timer: setTimeout(look, LONG_PRESS_MS, piece), x: event.x, y: event.y };
  });
  board.addEventListener("pointermove", (event) => {
    if (Math.hypot(event.x - press.x, event.y - press.y) > SLIP_PX) clearTimeout(press.timer);
  });
  for (const ending of ["pointerup", "pointercancel"]) {
    window.addEventListener(ending, () => clearTimeout(press.timer));
  }
  board.addEventListener("keydown", (event) => {
    const piece = hit(event, "[data-piece]");
    if (!piece || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key in ARROWS) neighbour(piece, ARROWS[event.key])?.focus();
    else if (event.key === "Enter" || event.key === " ") use(piece);
    else if (event.key.toLowerCase() === "i") look(piece);
    else if (event.key.toLowerCase() === "p") ping(piece);
    else return;
    event.preventDefault();
  });
}

/** @param {Element} piece */
function centre(piece) {
  const { x, y, width, height } = piece.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/**
 * The nearest piece in a direction, preferring those straight ahead.
 * @param {Element} piece
 * @param {[number, number]} direction
 */
function neighbour(piece, [dx, dy]) {
  const [x0, y0] = centre(piece);
  const ahead = all("[data-piece]", SVGElement, board).flatMap((other) => {
    const [x, y] = centre(other);
    const along = (x - x0) * dx + (y - y0) * dy;
    const aside = Math.abs((x - x0) * dy - (y - y0) * dx);
    return along > 4 ? [{ other, distance: along + 2 * aside }] : [];
  });
  return ahead.sort((a, b) => a.distance - b.distance)[0]?.other;
}

/**
 * Run a redraw without dropping the keyboard's place.
 * @template T
 * @param {() => T} redraw
 */
export function keepingFocus(redraw) {
  const focused = document.activeElement;
  const name = focused?.getAttribute("data-piece");
  const byKeyboard = focused?.matches(":focus-visible");
  const result = redraw();
  if (byKeyboard && document.activeElement !== focused) {
    const pieces = all("[data-piece]", SVGElement, board);
    const same = pieces.find((piece) => piece.dataset.piece === name);
    (same ?? pieces.find((piece) => piece.matches("[data-action]")) ?? pieces[0])?.focus();
  }
  return result;
}
