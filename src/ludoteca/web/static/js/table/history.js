// The log, and stepping back through the game.
import { closestTarget, one } from "../dom.js";
import { setDrawer } from "./screen.js";

const MOST_MOVES = 3;

const log = one("#log", HTMLElement);
let at = 0;
let last = 0;
/** @type {HTMLElement[]} */
let shown = [];

/** Return the log lines of the latest shown move that has any, searching from the end. */
function latestLines() {
  /** @type {HTMLElement[]} */
  const lines = [];
  for (let line = log.lastElementChild; line; line = line.previousElementSibling) {
    if (!(line instanceof HTMLElement) || Number(line.dataset.at) > at) continue;
    if (lines.length && line.dataset.at !== lines[0].dataset.at) break;
    lines.unshift(line);
  }
  return lines;
}

/** Return the first line of each earlier move in the unbroken run of the seat that moved last. */
function earlierInRun() {
  const seatOf = (/** @type {HTMLElement} */ line) => line.style.getPropertyValue("--seat");
  const seat = shown.map(seatOf).find(Boolean);
  /** @type {Map<unknown, HTMLElement>} */
  const firsts = new Map();
  let line = shown[0]?.previousElementSibling;
  for (
    ;
    seat && line instanceof HTMLElement && firsts.size < MOST_MOVES;
    line = line.previousElementSibling
  ) {
    if (seatOf(line) && seatOf(line) !== seat) break;
    if (seatOf(line)) firsts.set(line.dataset.at, line);
  }
  return [...firsts.values()].reverse();
}

/**
 * Replace the log's lines from a moment on.
 * @param {number} from
 * @param {string} html
 */
export function addToLog(from, html) {
  const atEnd = log.scrollTop + log.clientHeight > log.scrollHeight - 40;
  while (Number(log.lastElementChild?.getAttribute("data-at") ?? -1) >= from) {
    log.lastElementChild?.remove();
  }
  log.insertAdjacentHTML("beforeend", html);
  if (atEnd) log.scrollTop = log.scrollHeight;
}

/**
 * Write what has just happened under the stage.
 * @param {string} words
 */
export function showLatest(words) {
  const latest = one("#latest", HTMLElement);
  if (latest.textContent !== words) latest.textContent = words;
}

/**
 * Mark the lines of the moment on show, and update the controls for stepping through the game.
 * @param {{at: number, last: number, mayReplay: boolean}} status
 */
export function drawHistory(status) {
  ({ at, last } = status);
  for (const line of shown) line.classList.remove("shown");
  shown = latestLines();
  for (const line of shown) line.classList.add("shown");
  const run = status.mayReplay ? earlierInRun() : [];
  const lines = [...new Set([...run, ...shown].map((line) => line.textContent))];
  const latest = one("#latest", HTMLElement);
  showLatest(lines.join(" "));
  // Where it does not all fit, details go first, and then the oldest moves.
  const briefer = [...new Set([...run, ...shown.slice(0, 1)].map((line) => line.textContent))];
  for (; briefer.length && latest.scrollHeight > latest.clientHeight + 2; briefer.shift())
    showLatest(
      [...briefer, ...(briefer.includes(lines.at(-1) ?? "") ? [] : ["…", lines.at(-1)])].join(" "),
    );

  if (at < last) log.scrollTop = (shown[0]?.offsetTop ?? 0) - log.offsetTop - log.clientHeight / 2;
  else if (document.body.matches(".reviewing")) log.scrollTop = log.scrollHeight;
  document.body.classList.toggle("reviewing", at < last);
  one("#stepping", HTMLElement).hidden = at === last;
  one("#position", HTMLElement).textContent = `${at} / ${last}`;
}

/**
 * Call `review` with the moment that the player steps to.
 * @param {(at: number | null) => void} review Null stands for the present.
 */
export function listenToHistory(review) {
  document.addEventListener("click", (event) => {
    const line = closestTarget(event, "#log li, [data-goto]");
    const chart = closestTarget(event, "[data-seek]")?.getBoundingClientRect();
    const step = closestTarget(event, "#resume")
      ? "last"
      : closestTarget(event, "[data-step]")?.dataset.step;
    if (!line && !step && !chart) return;
    /** @type {Record<string, number>} */
    const targets = { first: 0, back: Math.max(0, at - 1), forward: at + 1, last };
    // Kept here as well, so that quick clicks add up.
    const sought = chart ? Math.max(0, Math.round((last * (event.x - chart.x)) / chart.width)) : 0;
    at = Math.min(last, step ? targets[step] : Number(line?.dataset.at ?? sought));
    if (line || step === "first") setDrawer(false);
    review(at < last ? at : null);
  });
}

// The chat and the coach take room from the log, which would hide its latest lines.
new ResizeObserver(() => {
  if (at === last) log.scrollTop = log.scrollHeight;
}).observe(log);
