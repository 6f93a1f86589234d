// Subscribes this device to Web Push notifications.

import { fetchJson } from "./api.js";
import { readStorage, writeStorage } from "./dom.js";

/** @typedef {import("./seats.js").Held} Held */

/**
 * Subscribe this device, or unsubscribe it if notifications are off.
 * @param {Held | null} held Seats that it holds by their tokens, which may not be its player's.
 */
async function subscribe(held) {
  const worker = await navigator.serviceWorker.register("/static/js/push-worker.js");
  while (!worker.active) await new Promise((resume) => setTimeout(resume, 50));
  const known = await worker.pushManager.getSubscription();
  // The push service then tells the site that this device has gone.
  if (!readStorage("notify", false)) return known?.unsubscribe();
  const { key } = await fetchJson("/api/me/push", undefined);
  const options = { userVisibleOnly: true, applicationServerKey: key };
  // A subscription made for another key, before the site's database was replaced, is refused.
  const subscription = await worker.pushManager.subscribe(options).catch(async (error) => {
    if (!known || error.name !== "InvalidStateError") throw error;
    await known.unsubscribe();
    return worker.pushManager.subscribe(options);
  });
  await fetchJson("/api/me/push", subscription.toJSON());
  for (const token of held?.tokens ?? [])
    await fetchJson(`/api/tables/${held?.id}/push`, subscription.toJSON(), token);
}

/**
 * Subscribe again, since the server forgets a seat's devices when its token is replaced.
 * @param {Held | null} held
 */
export function renewPush(held) {
  if (readStorage("notify", false)) subscribe(held).catch(() => {});
}

/**
 * Let a checkbox switch this device's notifications on and off.
 * @param {HTMLInputElement} box
 * @param {Held | null} held
 * @param {(why: string) => void} onRefusal
 */
export function bindPushSetting(box, held, onRefusal) {
  box.checked = readStorage("notify", false);
  renewPush(held);
  box.addEventListener("change", async () => {
    writeStorage("notify", box.checked);
    try {
      if (box.checked && (await Notification.requestPermission()) !== "granted") throw Error();
      await subscribe(held);
    } catch {
      if (!box.checked) return;
      box.click();
      onRefusal(box.dataset.refused ?? "");
    }
  });
}
