// For play against a clock: the countdown, pings, and dragging with any number of fingers.
import { all, hit, one } from "../dom.js";
import { board } from "./board.js";

const SLIP_PX = 10;
const PING_MS = 2400;

/** @typedef {{left: number, total: number, speed: number}} Countdown A speed of 0 is a pause. */

const face = one("#clock", HTMLElement);
/** @type {(Countdown & {since: number}) | null} */
let countdown = null;

/** @param {Countdown | null} next */
export function setClock(next) {
  countdown = next && { ...next, since: performance.now() };
  tick();
}

function tick() {
  face.hidden = !countdown;
  if (!countdown) return;
  const { total, speed, since } = countdown;
  const left = Math.max(0, countdown.left - (performance.now() - since) * speed);
  const seconds = Math.ceil(left / 1000);
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  face.textContent = speed || left === total ? time : `${time} ${face.dataset.paused}`;
  face.style.setProperty("--left", `${(100 * left) / total}%`);
  face.classList.toggle("short", left < total / 5);
}
setInterval(tick, 200);

/** @param {string} name */
function pieceNamed(name) {
  return all("[data-piece]", SVGElement, board).find((piece) => piece.dataset.piece === name);
}

/**
 * @param {string} look
 * @param {number} x
 * @param {number} y
 * @param {HTMLElement} [ring] One to move, or else a new one is made.
 */
function ringAt(look, x, y, ring = document.body.appendChild(document.createElement("div"))) {
  ring.className = look;
  Object.assign(ring.style, { left: `${x}px`, top: `${y}px` });
  return ring;
}

/**
 * @param {string} name
 * @param {string} colour
 */
export function ripple(name, colour) {
  const box = pieceNamed(name)?.querySelector(".halo")?.getBoundingClientRect();
  if (!box) return;
  const ring = ringAt("ripple", box.x + box.width / 2, box.y + box.height / 2);
  ring.style.setProperty("--ring", colour);
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) {
    ring.animate({ scale: [1.6, 1] }, { duration: PING_MS / 4, iterations: 4 });
  }
  setTimeout(() => ring.remove(), PING_MS);
}

/** @param {(action: string) => unknown} move */
export function listenToDrags(move) {
  /** @type {Map<number, {name: string, x: number, y: number, ring?: HTMLElement}>} By pointer. */
  const drags = new Map();

  /**
   * Read afresh each time, since others move while a finger is down.
   * @param {string} name
   * @returns {Record<string, string>}
   */
  const dropsOf = (name) => JSON.parse(pieceNamed(name)?.dataset.drops ?? "{}");

  function markTargets() {
    const targets = [...drags.values()].flatMap(({ name }) => Object.keys(dropsOf(name)));
    for (const piece of all("[data-piece]", SVGElement, board)) {
      piece.classList.toggle("droppable", targets.includes(piece.dataset.piece ?? ""));
    }
  }

  board.addEventListener("pointerdown", (event) => {
    const name = hit(event, "[data-drops]")?.dataset.piece;
    if (!name) return;
    drags.set(event.pointerId, { name, x: event.x, y: event.y });
    // On the element itself, which still hears of the touch if it is redrawn meanwhile.
    const holdStill = (/** @type {Event} */ touch) => touch.preventDefault();
    event.target?.addEventListener("touchmove", holdStill, { passive: false });
  });
  window.addEventListener("pointermove", (event) => {
    const drag = drags.get(event.pointerId);
    if (!drag || (!drag.ring && Math.hypot(event.x - drag.x, event.y - drag.y) < SLIP_PX)) return;
    drag.ring = ringAt("dragged", event.x, event.y, drag.ring);
    markTargets();
  });
  for (const ending of /** @type {const} */ (["pointerup", "pointercancel"])) {
    window.addEventListener(ending, (event) => {
      const drag = drags.get(event.pointerId);
      drags.delete(event.pointerId);
      if (!drag?.ring) return;
      drag.ring.remove();
      markTargets();
      const drops = dropsOf(drag.name);
      const under = document.elementsFromPoint(event.x, event.y);
      const names = under.map((at) => at.closest("[data-piece]")?.getAttribute("data-piece") ?? "");
      const target = names.find((name) => name in drops);
      if (target && ending === "pointerup") move(drops[target]);
    });
  }
}
