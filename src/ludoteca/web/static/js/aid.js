// Follows an aid's links without leaving the page, which would lose the reader's place.
import { all, hit, one, takeFrom } from "./dom.js";

let asking = new AbortController();

/** @param {string} [spot] What was touched, which keeps the focus. */
async function refresh(spot) {
  asking.abort();
  asking = new AbortController();
  const { signal } = asking;
  try {
    const response = await fetch(location.href, { signal });
    if (!response.ok) return location.reload();
    await takeFrom("#aid", response);
  } catch {
    if (!signal.aborted) location.reload();
    return;
  }
  one("#said", HTMLElement).textContent = one("#aid .answer", HTMLElement).textContent;
  const spots = [...all("[data-spot]", HTMLElement), ...all("[data-spot]", SVGElement)];
  spots.find((each) => each.dataset.spot === spot)?.focus({ preventScroll: true });
}

document.addEventListener("click", (event) => {
  const link = hit(event, "#aid [data-spot]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  history.pushState(null, "", link.getAttribute("href"));
  refresh(link.dataset.spot);
});
window.addEventListener("popstate", () => refresh());
