// Filter as you type, keeping the filters in the address. The server does it where there is one.
import { all, one, takeFrom } from "./dom.js";

const form = one("#filters", HTMLFormElement);
const facets = one("details", HTMLDetailsElement, form);
let asking = new AbortController();

/**
 * Each game lists the choices that admit it.
 * @param {URLSearchParams} query
 */
function filterHere(query) {
  const typed = (query.get("q") ?? "").normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const words = typed.match(/[\p{L}\p{N}]+/gu) ?? [];
  const chosen = [...query]
    .filter(([name]) => name !== "q" && name !== "best")
    .map(([name, value]) => `${name === "players" && query.has("best") ? "best" : name}=${value}`);
  let count = 0;
  for (const game of all(".game", HTMLElement)) {
    const fits = game.dataset.fits?.split(" ") ?? [];
    game.hidden =
      !chosen.every((choice) => fits.includes(choice)) ||
      !words.every((word) => game.dataset.words?.includes(word));
    if (!game.hidden) count++;
  }
  one(".count span", HTMLElement).textContent = JSON.parse(form.dataset.counts ?? "")[count];
  one(".count a", HTMLElement).hidden = !query.size;
}

async function refresh() {
  const query = new URLSearchParams();
  for (const [name, value] of new FormData(form)) {
    if (value) query.set(name, String(value));
  }
  history.replaceState(null, "", query.size ? `?${query}` : location.pathname);
  if ("static" in form.dataset) return filterHere(query);
  asking.abort();
  asking = new AbortController();
  const { signal } = asking;
  try {
    await takeFrom("#results", await fetch(location.href, { signal }));
  } catch {
    if (!signal.aborted) filterHere(query);
  }
}

/** An exported or saved page is the same whatever its address says. */
function readAddress() {
  for (const [name, value] of new URLSearchParams(location.search)) {
    const field = form.elements.namedItem(name);
    if (!(field instanceof HTMLInputElement || field instanceof HTMLSelectElement)) continue;
    if (field instanceof HTMLInputElement && field.type === "checkbox") field.checked = !!value;
    else field.value = value;
    if (name !== "q" && field.value) facets.open = true;
  }
  refresh();
}

form.addEventListener("input", refresh);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  refresh();
});
if (matchMedia("(width >= 52rem)").matches) facets.open = true;
if (location.search && one(".count a", HTMLElement).hidden) readAddress();
