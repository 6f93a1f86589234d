// The form that starts a table.
import { post, Refused } from "./api.js";
import { all, one, readStorage, writeStorage } from "./dom.js";
import { goToTable, seatsOfNewTable } from "./seats.js";
import { me as player } from "./sync.js";

const form = one("#setup", HTMLFormElement);
const players = one("[name=players]", HTMLSelectElement, form);
const seats = all(".seat", HTMLElement, form).map((row) => ({
  row,
  who: one("select", HTMLSelectElement, row),
  name: one("input", HTMLInputElement, row),
}));
const hints = one("[name=hints]", HTMLInputElement, form);
const clock = one("[name=clock]", HTMLSelectElement, form);
const pace = one("[name=pace]", HTMLSelectElement, form);
const club = one("[name=club]", HTMLSelectElement, form);
let starting = false;

/**
 * Return whether a seat is set to a person on this device.
 * @param {HTMLSelectElement} who
 */
const isLocal = (who) => who.value === "me" || who.value === "here";

/**
 * Keep the form consistent after a change, showing only the fields that apply.
 * @param {EventTarget | null} changed
 */
function updateForm(changed) {
  const moved = seats.find(({ who }) => who === changed && who.value === "me");
  for (const [number, seat] of seats.entries()) {
    // Choosing "Me" for another seat changes places with whoever was there.
    if (moved && seat !== moved && seat.who.value === "me") {
      seat.who.value = moved.who.dataset.was ?? "here";
      [seat.name.value, moved.name.value] = [moved.name.value, seat.name.value];
    }
    seat.row.hidden = number >= Number(players.value);
    seat.name.hidden = !isLocal(seat.who);
  }
  // A game may play differently when several people share one screen.
  const shared = form.querySelector("[data-option=shared_screen]");
  if (shared instanceof HTMLSelectElement && changed && changed !== shared) {
    shared.value = String(seats.filter(({ row, who }) => !row.hidden && isLocal(who)).length > 1);
  }
  // Alone with bots there are always hints, and between people everyone is told of them.
  const people = seats.filter(({ row, who }) => !row.hidden && !who.value.startsWith("bot:"));
  for (const choice of [hints, clock])
    choice.parentElement?.toggleAttribute("hidden", people.length < 2);
  pace.parentElement?.toggleAttribute("hidden", !people.some(({ who }) => who.value === "open"));
  if (changed === clock && clock.value) pace.value = Number(clock.value) > 3600 ? "slow" : "live";
  for (const { who } of seats) who.dataset.was = who.value;
}

/** Create the table that the form describes, and go to it. */
async function createTable() {
  const used = seats.slice(0, Number(players.value));
  const options = all("[data-option]", HTMLSelectElement, form);
  const table = await post("", {
    game: document.body.dataset.game,
    seats: used.map(({ who }) => (isLocal(who) ? "human" : who.value)),
    names: used.map(({ who, name }) => (isLocal(who) ? name.value : "")),
    options: Object.fromEntries(options.map((o) => [o.dataset.option, JSON.parse(o.value)])),
    hints: hints.checked,
    turn_seconds: (!clock.parentElement?.hidden && Number(clock.value)) || null,
    live: pace.parentElement?.hidden ? null : pace.value === "live",
    club: club.value || null,
    first_game: one("[name=first_game]", HTMLInputElement, form).checked,
  });
  const me = used.find(({ who }) => who.value === "me");
  if (me) writeStorage("name", me.name.value);
  else if (used.some(({ who }) => isLocal(who))) writeStorage(`for-others:${table.id}`, true);
  const invite = table.invite?.split("#invite=")[1];
  if (invite) writeStorage("just-opened", table.id, "sessionStorage");
  const mine = me && table.seats[used.indexOf(me)];
  const others = table.seats.filter((/** @type {unknown} */ seat) => seat !== mine);
  goToTable({ ...seatsOfNewTable({ id: table.id, seats: [mine, ...others] }), invite });
}

/** Offer the player's clubs. Coming from one, the table is for that club and its seats are open. */
function offerClubs() {
  if (seats[0].who.value === "me") seats[0].name.value ||= readStorage("name", "");
  if (club.length > 1 || !player.clubs.length) return;
  club.append(...player.clubs.map(([id, name]) => new Option(name, id)));
  club.parentElement?.toggleAttribute("hidden", false);
  const wanted = new URLSearchParams(location.search).get("club");
  if (!player.clubs.some(([id]) => id === wanted)) return;
  club.value = wanted ?? "";
  if (players.value === "1") players.value = "2";
  for (const { who } of seats.slice(1)) who.value = "open";
  updateForm(null);
}

form.addEventListener("change", (event) => updateForm(event.target));
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (starting) return;
  starting = true;
  try {
    await createTable();
  } catch (error) {
    starting = false;
    if (!(error instanceof Refused)) throw error;
    const problem = one(".problem", HTMLElement, form);
    problem.textContent = error.message || (form.dataset.offline ?? "");
    problem.scrollIntoView({ block: "nearest" });
  }
});
window.addEventListener("pageshow", () => {
  starting = false;
  updateForm(null);
});
document.addEventListener("synced", offerClubs);
seats[0].name.value = readStorage("name", "");
updateForm(null);
