// The server draws the list, from the tables that this device remembers.
import { takeFrom } from "./dom.js";
import { heldTables } from "./seats.js";

const REFRESH_MS = 10_000;

async function refresh() {
  const tables = heldTables().filter((table) => table.tokens.length);
  if (document.hidden || !tables.length) return;
  const body = JSON.stringify(tables.map(({ id, tokens }) => ({ id, tokens })));
  const response = await fetch(location.pathname, { method: "POST", body }).catch(() => null);
  if (response?.ok && !document.querySelector("#tables :focus")) takeFrom("#tables", response);
}

refresh();
setInterval(refresh, REFRESH_MS);
document.addEventListener("visibilitychange", refresh);
