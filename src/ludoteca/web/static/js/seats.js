// The seats that this device holds. Tokens travel only in a link's fragment.
import { recall, remember } from "./dom.js";

/** @typedef {{id: string, tokens: string[], invite?: string}} Held */

const MOST_TABLES = 100;

/** @returns {Held[]} Latest first. */
export function heldTables() {
  return recall("tables", []);
}

/**
 * Remember seats for this tab, and add them to the device's.
 * @param {Held} held
 * @param {string} [replaced] A token that no longer works.
 */
export function hold(held, replaced) {
  const tables = heldTables();
  const before = tables.find((table) => table.id === held.id);
  const tokens = [...new Set([...(before?.tokens ?? []), ...held.tokens])];
  const merged = {
    id: held.id,
    tokens: tokens.filter((token) => token !== replaced),
    invite: held.invite ?? before?.invite,
  };
  const isKept = remember(`tab:${held.id}`, held, "sessionStorage");
  // Lessons come and go, and would crowd real games out of the list.
  if ("lesson" in document.body.dataset) return isKept;
  const others = tables.filter((table) => table !== before);
  return remember("tables", [merged, ...others].slice(0, MOST_TABLES));
}

/** @param {Held} held */
export function fragmentFor({ tokens, invite }) {
  const fields = new URLSearchParams(tokens.map((token) => ["seat", token]));
  if (invite) fields.set("invite", invite);
  return `#${fields}`;
}

/** @param {Held} held */
export function tableAddress(held) {
  return `/${document.documentElement.lang}/tables/${held.id}${fragmentFor(held)}`;
}

/** @param {Held} held */
export function goToTable(held) {
  location.href = tableAddress(held);
}

/**
 * @param {{id: string, seats: ({token: string} | null)[]}} table As the API opens one.
 * @returns {Held}
 */
export function heldAt({ id, seats }) {
  return { id, tokens: seats.flatMap((key) => (key ? [key.token] : [])) };
}

/**
 * What this tab holds at a table: what its link gave it, or else what it or the device had.
 * @param {string} id
 * @returns {Held}
 */
export function arrive(id) {
  const link = new URLSearchParams(location.hash.slice(1));
  if (link.has("watch")) return { id, tokens: [] };
  const devices = heldTables().find((table) => table.id === id) ?? { id, tokens: [] };
  const known = recall(`tab:${id}`, devices, "sessionStorage");
  const held = {
    id,
    tokens: link.has("seat") ? link.getAll("seat") : known.tokens,
    invite: link.get("invite") ?? known.invite,
  };
  // With the secrets stored, the address bar is safe to share.
  if (held.tokens.length || held.invite) {
    if (hold(held)) history.replaceState(null, "", location.pathname);
  }
  return held;
}
