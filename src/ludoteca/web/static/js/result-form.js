// The form for a result: a touch on a name adds that person's row, or takes it away.

import { all, closestTarget, one, showIf } from "./dom.js";

const form = one("#result", HTMLFormElement);
const seats = one("#seats", HTMLElement);

form.addEventListener("click", (event) => {
  const button = closestTarget(event, "button");
  if (button?.id === "add-guest") {
    seats.append(one("#guest", HTMLTemplateElement).content.cloneNode(true));
    seats.lastElementChild?.querySelector("[name=name]")?.scrollIntoView({ block: "nearest" });
  } else if (button?.dataset.member) {
    const row = one(`fieldset:has([value="${button.dataset.member}"])`, HTMLFieldSetElement, seats);
    row.disabled = !row.disabled;
    button.ariaPressed = String(!row.disabled);
  }
});

// The site knows whether its own games are cooperative, but not those that only have a guide.
for (const game of all("[name=game]", HTMLSelectElement, form)) {
  const wanted = new URLSearchParams(location.search).get("game");
  if (wanted && [...game.options].some(({ value }) => value === wanted)) game.value = wanted;
  const update = () => showIf("#together", game.querySelector("[data-unknown]:checked"));
  game.addEventListener("change", update);
  update();
}

/**
 * Fill in the names and scores that a score pad has put in the address. Others become guests.
 * @param {URLSearchParams} scores
 */
function takeScores(scores) {
  const buttons = all("[data-member]", HTMLElement, form);
  for (const button of buttons) if (button.ariaPressed === "true") button.click();
  for (const [name, score] of scores) {
    const isTheirs = (/** @type {HTMLElement} */ button) =>
      button.ariaPressed !== "true" &&
      !button.textContent?.localeCompare(name, "en", { sensitivity: "base" });
    const member = buttons.find(isTheirs);
    (member ?? one("#add-guest", HTMLElement)).click();
    const selector = member ? `:has([value="${member.dataset.member}"])` : ":last-child";
    const row = one(`:scope > fieldset${selector}`, HTMLElement, seats);
    one("[name=score]", HTMLInputElement, row).value = score;
    if (!member) one("[name=name]", HTMLInputElement, row).value = name;
  }
}

if (location.hash.includes("=")) takeScores(new URLSearchParams(location.hash.slice(1)));

// The server's day is UTC's, which on an evening in America is tomorrow.
for (const day of all("[data-today]", HTMLInputElement, form))
  day.valueAsNumber = Date.now() - new Date().getTimezoneOffset() * 60_000;
