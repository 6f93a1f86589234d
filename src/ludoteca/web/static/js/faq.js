// One category or tag at a time, kept in the address.
import { all, hit } from "./dom.js";

function show() {
  const [filter, value = ""] = location.hash.slice(1).split("=");
  const buttons = all("[data-filter]", HTMLButtonElement);
  const chosen = buttons.find((b) => b.dataset.filter === filter && b.value === value);
  for (const button of buttons) button.ariaPressed = String(button === chosen);
  for (const entry of all(".faq details", HTMLDetailsElement)) {
    entry.hidden = !!chosen && !entry.dataset[filter]?.split(" ").includes(value);
    if (chosen) entry.open = true;
  }
  for (const section of all(".faq section", HTMLElement)) {
    section.hidden = !section.querySelector("details:not([hidden])");
  }
}

document.addEventListener("click", (event) => {
  const button = hit(event, "[data-filter]");
  if (!(button instanceof HTMLButtonElement)) return;
  const filter = `#${button.dataset.filter}=${button.value}`;
  history.replaceState(null, "", button.ariaPressed === "true" ? location.pathname : filter);
  show();
});

/** An answer of the rule search leads to one question. */
function arrive() {
  show();
  const entry = document.getElementById(location.hash.slice(1));
  if (!(entry instanceof HTMLDetailsElement)) return;
  entry.open = true;
  entry.scrollIntoView();
}

window.addEventListener("hashchange", arrive);
arrive();
