// Subscribes this device to Web Push notifications of its turns.

import { fetchJson } from "../../api.js";
import { one } from "../../dom.js";
import { showProblem } from "../problems.js";
import { notify } from "../settings.js";

/** @type {import("../../seats.js").Held | null} */
let subscribed = null;

/**
 * Subscribe this device for its seats at a table, or unsubscribe it if notifications are off.
 * @param {import("../../seats.js").Held} held
 */
async function subscribe({ id, tokens }) {
  const address = `/api/tables/${id}/push`;
  const worker = await navigator.serviceWorker.register("/static/js/push-worker.js");
  while (!worker.active) await new Promise((resume) => setTimeout(resume, 50));
  const known = await worker.pushManager.getSubscription();
  // The push service then tells every table that has this device that it has gone.
  if (!notify.checked) return known?.unsubscribe();
  const { key } = await fetchJson(address, undefined, tokens[0]);
  const options = { userVisibleOnly: true, applicationServerKey: key };
  // A subscription made for another key, before the site's database was replaced, is refused.
  const subscription = await worker.pushManager.subscribe(options).catch(async (error) => {
    if (!known || error.name !== "InvalidStateError") throw error;
    await known.unsubscribe();
    return worker.pushManager.subscribe(options);
  });
  for (const token of tokens) await fetchJson(address, subscription.toJSON(), token);
}

/** Subscribe again, since the server forgets a seat's devices when its token is replaced. */
export function renewPush() {
  if (subscribed && notify.checked) subscribe(subscribed).catch(() => {});
}

/**
 * Show the notification setting. Once on, it applies to every table with other people.
 * @param {import("../../seats.js").Held} held
 */
export function offerPush(held) {
  if (subscribed) return;
  subscribed = held;
  one("#notifying", HTMLElement).hidden = false;
  renewPush();
  notify.addEventListener("change", async () => {
    try {
      if (notify.checked && (await Notification.requestPermission()) !== "granted") throw Error();
      await subscribe(held);
    } catch {
      if (!notify.checked) return;
      notify.click();
      showProblem(notify.dataset.refused ?? "");
    }
  });
}
