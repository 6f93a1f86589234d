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
