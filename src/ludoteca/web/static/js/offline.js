// Asks the service worker to keep what is open, a guide or the catalogue, on this device.
import { one, readStorage, writeStorage } from "./dom.js";

async function saveForOffline() {
  const workers = navigator.serviceWorker;
  const list = new URL(one("[data-keep]", HTMLElement).dataset.keep ?? "", location.href).href;
  workers.addEventListener("message", ({ data }) => {
    if (data.kept === list) document.querySelector("#kept")?.removeAttribute("hidden");
  });
  await workers.register(new URL("../../sw.js", import.meta.url));
  const { active } = await workers.ready;
  active?.postMessage({ keep: list });
  // The catalogue's covers wait for a second page, so that a first visit stays light.
  const catalogue = new URL(`../../${document.documentElement.lang}/offline.json`, import.meta.url);
  if (readStorage("has-saved", false)) active?.postMessage({ keep: catalogue.href });
  writeStorage("has-saved", true);
}

// Browsers offer workers only on HTTPS and localhost, and some refuse in private windows.
window.addEventListener("load", () => saveForOffline().catch(() => {}));
