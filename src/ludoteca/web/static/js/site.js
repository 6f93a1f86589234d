// The language switch, the theme switch and the tabs.
import { closestTarget, writeStorage } from "./dom.js";

const YEAR_SECONDS = 365 * 24 * 3600;

// On a phone a guide's tabs slide, and the open one may be off the screen.
const tab = document.querySelector(".tabs [aria-current]");
const { left = 0, width = 0 } = tab?.getBoundingClientRect() ?? {};
tab?.parentElement?.scrollBy(left + (width - innerWidth) / 2, 0);

document.addEventListener("click", (event) => {
  const link = closestTarget(event, "[data-language]");
  if (link instanceof HTMLAnchorElement) {
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store needs HTTPS, and a LAN has none.
    document.cookie = `lang=${link.dataset.language};path=/;max-age=${YEAR_SECONDS};samesite=lax`;
    writeStorage("lang", link.dataset.language);
    link.search = location.search;
    link.hash = location.hash;
  }
  if (closestTarget(event, "#theme")) {
    const { dataset } = document.documentElement;
    dataset.theme = dataset.theme === "dark" ? "light" : "dark";
    writeStorage("theme", dataset.theme);
  }
});
