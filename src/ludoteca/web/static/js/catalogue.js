// Filter as you type, keeping the filters in the address.
import { one, takeFrom } from "./dom.js";

const form = one("#filters", HTMLFormElement);
let asking = new AbortController();

async function refresh() {
  const query = new URLSearchParams();
  for (const [name, value] of new FormData(form)) {
    if (value) query.set(name, String(value));
  }
  history.replaceState(null, "", query.size ? `?${query}` : location.pathname);
  asking.abort();
  asking = new AbortController();
  const { signal } = asking;
  try {
    await takeFrom("#results", await fetch(location.href, { signal }));
  } catch {
    if (!signal.aborted) location.reload();
  }
}

form.addEventListener("input", refresh);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  refresh();
});
if (matchMedia("(width >= 52rem)").matches) one("details", HTMLDetailsElement, form).open = true;
