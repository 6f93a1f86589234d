// The coach's corner: lessons, first explanations, hints and the review.
import { all, hit, one } from "../dom.js";
import { learn } from "../progress.js";
import { board } from "./board.js";

const corner = one("#coach", HTMLElement);
const status = one(".status", HTMLElement);
const narrow = matchMedia("(width < 62rem)");
let marked = "";

/** Beside the board where there is room, and otherwise with the prompt, which stays in sight. */
function place() {
  if (narrow.matches) status.prepend(corner);
  else one("#panels", HTMLElement).before(corner);
}
narrow.addEventListener("change", place);
place();

new ResizeObserver(() => {
  document.documentElement.style.setProperty("--status", `${status.offsetHeight}px`);
}).observe(status);

/**
 * @param {string | undefined} html
 * @param {string} action The one to point out, or "".
 * @returns {boolean} Whether that is news.
 */
export function drawCoach(html, action) {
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
  const isNews = action !== marked;
  marked = action;
  document.body.classList.toggle("hinting", !!board.querySelector("[data-hinted]"));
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
