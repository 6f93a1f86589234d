// The "My tables" page.
import { post, Refused } from "./api.js";
import { one } from "./dom.js";
import { refresh } from "./forms.js";
import { goToTable, saveSeats } from "./seats.js";
import { me } from "./sync.js";

const { title } = document;

/** Put the number of tables that wait for me in the title. */
function countDue() {
  const due = document.querySelectorAll("#tables .due").length;
  document.title = due ? `(${due}) ${title}` : title;
}

/** Store the seats in a link that the first release made to move them: `id.token.token!invite`, joined by `~`. */
function importSeats() {
  const given = new URLSearchParams(location.hash.slice(1)).get("seats");
  if (!given) return;
  const tables = given.split("~").reverse();
  const kept = tables.every((table) => {
    const [seats, invite] = table.split("!");
    const [id, ...tokens] = seats.split(".");
    return saveSeats({ id, tokens, invite }, true);
  });
  if (kept) history.replaceState(null, "", location.pathname);
}

const file = one("#record", HTMLInputElement);
file.addEventListener("change", async () => {
  const problem = one("#record-problem", HTMLElement);
  problem.textContent = "";
  try {
    if (file.files?.[0]) goToTable({ ...(await post("/from-record", file.files[0])), tokens: [] });
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    problem.textContent = error.message || (document.body.dataset.offline ?? "");
  }
  file.value = "";
});

importSeats();
countDue();
document.addEventListener("refreshed", countDue);
document.addEventListener("synced", () => Object.keys(me.adopted).length && refresh());
window.addEventListener("hashchange", () => location.hash.includes("seats=") && location.reload());
