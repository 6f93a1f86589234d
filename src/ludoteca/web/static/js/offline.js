// Asks the service worker to keep the catalogue, and the guide that is open, on this device.
const root = new URL("../../", import.meta.url);
const guide = document.querySelector("[data-keep]")?.getAttribute("data-keep");

async function keep() {
  const workers = navigator.serviceWorker;
  const list = guide && new URL(guide, location.href).href;
  workers.addEventListener("message", ({ data }) => {
    if (data.kept === list) document.querySelector("#kept")?.removeAttribute("hidden");
  });
  await workers.register(new URL("sw.js", root));
  const catalogue = new URL(`${document.documentElement.lang}/offline.json`, root).href;
  (await workers.ready).active?.postMessage({ keep: list ? [list, catalogue] : [catalogue] });
}

// Browsers offer workers only on HTTPS and localhost, and some refuse in private windows.
window.addEventListener("load", () => keep().catch(() => {}));
