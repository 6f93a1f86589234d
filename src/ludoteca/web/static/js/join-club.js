// The page that a club's invitation opens. Its secret is in the fragment.

import { one } from "./dom.js";
import { send } from "./forms.js";

const form = one("#join-club", HTMLFormElement);
const problem = one("#join-problem", HTMLElement);
const invite = new URLSearchParams(location.hash.slice(1)).get("invite")?.trim();

window.addEventListener("hashchange", () => location.reload());
if (invite) {
  const address = form.dataset.post?.replace(/join$/, "preview") ?? "";
  const reply = await send(one("article", HTMLElement), address, { invite });
  one("[name=invite]", HTMLInputElement, form).value = invite;
  one("h2 bdi", HTMLElement, form).textContent = reply?.title ?? "";
  form.hidden = !reply;
} else problem.textContent = problem.dataset.missing ?? "";
