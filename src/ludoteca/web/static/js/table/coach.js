// The coach's corner: lessons, first explanations, hints and the review.
import { all, hit, one } from "../dom.js";
import { learn } from "../progress.js";

const corner = one("#coach", HTMLElement);
const status = one(".status", HTMLElement);
const narrow = matchMedia("(width < 62rem)");
let marked = "";
let wasVeiled = false;

/** Beside the board where there is room, and otherwise with the prompt, which stays in sight. */
function place() {
  if (narrow.matches) status.prepend(corner);
  else one("#panels", HTMLElement).before(corner);
}
narrow.addEventListener("change", place);
place();

function measureStatus() {
  document.documentElement.style.setProperty("--status", `${status.offsetHeight}px`);
}
new ResizeObserver(measureStatus).observe(status);

/**
 * @param {string | undefined} html
 * @param {string} action The one to point out, or "".
 * @param {boolean} veiled Whether its marks are only for scrolling to, and not to be seen.
 * @returns {boolean} Whether that is news.
 */
export function drawCoach(html, action, veiled) {
  if (html !== undefined) {
    const hadFocus = corner.contains(document.activeElement);
    corner.innerHTML = html;
    const [done] = all("[data-learnt]", HTMLElement, corner);
    if (done) learn(document.body.dataset.game ?? "", done.dataset.learnt ?? "");
    if (done || hadFocus)
      (done ?? all("[aria-pressed=true], .choices button", HTMLElement, corner)[0])?.focus({
        preventScroll: true,
      });
  }
  const isNews = action !== marked || veiled !== wasVeiled;
  [marked, wasVeiled] = [action, veiled];
  document.body.classList.toggle("hinting", !!action && !veiled);
  if (isNews) measureStatus();
  markButtons();
  return isNews && !!action;
}

/** Pieces are marked by the server, which knows what each leads to. */
export function markButtons() {
  for (const button of all("button", HTMLElement)) {
    const action = button.dataset.action ?? button.dataset.resting;
    button.toggleAttribute(
      "data-hinted",
      !!marked && action === marked && !corner.contains(button),
    );
  }
}

/** @param {string} why Or "" to take it away. */
export function showWrongTry(why) {
  for (const line of all(".wrong", HTMLElement, corner)) {
    line.textContent = why;
    if (why) corner.scrollTop = corner.scrollHeight;
  }
}

/**
 * @param {(message: object) => void} send
 * @param {(seat: number) => void} playOn
 */
export function listenToCoach(send, playOn) {
  document.addEventListener("click", (event) => {
    const data = hit(event, "button")?.dataset;
    if (data?.coach) send({ type: data.coach });
    else if (data?.understood) send({ type: "understood", topic: data.understood });
    else if (data?.playOn) playOn(Number(data.playOn));
  });
}
