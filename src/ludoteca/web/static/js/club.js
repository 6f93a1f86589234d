// A club's pages: going to a game to open a table, and showing the invitation.

import { all, one } from "./dom.js";

for (const form of all("#start", HTMLFormElement))
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const game = one("select", HTMLSelectElement, form).value;
    location.assign(
      `/${document.documentElement.lang}/games/${game}?club=${form.dataset.club}#setup`,
    );
  });

for (const invitation of all("#invitation", HTMLElement)) {
  const { showLink } = await import("./links.js");
  showLink(invitation.dataset.path ?? "");
}
