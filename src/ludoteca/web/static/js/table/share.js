// Links to the table, with their QR codes.
import { all, one } from "../dom.js";
import { fragmentFor } from "../seats.js";

export const share = one("#share", HTMLDialogElement);
const link = one("#link", HTMLInputElement);
const copy = one("#copy", HTMLButtonElement);

const isLoopback = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);
const { lan } = document.body.dataset;

/**
 * @param {string} kind "invite", "watch" or "seat".
 * @param {import("../seats.js").Held} held
 * @returns {string} The link.
 */
export function openShare(kind, { id, tokens, invite }) {
  const fragments = {
    invite: fragmentFor({ id, tokens: [], invite }),
    seat: fragmentFor({ id, tokens }),
  };
  const fragment = kind === "invite" || kind === "seat" ? fragments[kind] : "#watch";
  link.value = `${(isLoopback && lan) || location.origin}/tables/${id}${fragment}`;
  for (const part of all("[data-kind]", HTMLElement, share))
    part.hidden = part.dataset.kind !== kind;
  one("#local-only", HTMLElement).hidden = !isLoopback || !!lan;
  copy.textContent = copy.dataset.idle ?? "";
  showCode("");
  share.dataset.kind = kind;
  if (!share.open) share.showModal();
  return link.value;
}

/** @param {string} svg */
export function showCode(svg) {
  one("#qr", HTMLElement).innerHTML = svg;
}

copy.addEventListener("click", async () => {
  link.select();
  // The clipboard API is missing over plain HTTP, which is what a LAN has.
  const copied = await navigator.clipboard?.writeText(link.value).then(
    () => true,
    () => false,
  );
  if (copied || document.execCommand("copy")) copy.textContent = copy.dataset.done ?? "";
});
