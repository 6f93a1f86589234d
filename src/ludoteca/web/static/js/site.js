// The switches of language and theme, and the tabs.
import { hit, remember } from "./dom.js";

const A_YEAR = 365 * 24 * 3600;

// On a phone a guide's tabs slide, and the open one may be off the screen.
const tab = document.querySelector(".tabs [aria-current]");
const { left = 0, width = 0 } = tab?.getBoundingClientRect() ?? {};
tab?.parentElement?.scrollBy(left + (width - innerWidth) / 2, 0);

document.addEventListener("click", (event) => {
  const link = hit(event, "[data-language]");
  if (link instanceof HTMLAnchorElement) {
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store needs HTTPS, and a LAN has none.
    document.cookie = `lang=${link.dataset.language};path=/;max-age=${A_YEAR};samesite=lax`;
    remember("lang", link.dataset.language);
    link.search = location.search;
    link.hash = location.hash;
  }
  if (hit(event, "#theme")) {
    const { dataset } = document.documentElement;
    const devices = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    dataset.theme = (dataset.theme ?? devices) === "dark" ? "light" : "dark";
    remember("theme", dataset.theme);
  }
});
