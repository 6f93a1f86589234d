// Parts that are text: turning to a new page, the recap, and searching what has been read.
import { all, recall, remember } from "../dom.js";
import { board } from "./board.js";

const AWAY_MS = 30 * 60 * 1000;
const LAST_HERE = `last-here-${document.body.dataset.table}`;
let shown = "";

/** @param {string} text */
function plain(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

function search() {
  for (const input of all("[data-search]", HTMLInputElement, board)) {
    const words = plain(input.value).split(/\s+/).filter(Boolean);
    for (const entry of all("details", HTMLDetailsElement, input.closest(".prose") ?? input)) {
      const text = plain(entry.textContent ?? "");
      entry.hidden = !words.every((word) => text.includes(word));
      if (words.length || "found" in entry.dataset) entry.open = words.length > 0;
      entry.toggleAttribute("data-found", words.length > 0);
    }
  }
}

/**
 * @param {boolean} arriving
 * @param {boolean} animated
 * @returns {boolean} Whether this table is one that is read.
 */
export function turnThePage(arriving, animated) {
  const [page] = all("[data-page]", HTMLElement, board);
  if (!page) return false;
  if (arriving && Date.now() - recall(LAST_HERE, 0) > AWAY_MS)
    for (const recap of all("[data-recap]", HTMLDetailsElement, board)) recap.open = true;
  remember(LAST_HERE, Date.now());
  if (!arriving && page.dataset.page !== shown)
    page.scrollIntoView({ block: "start", behavior: animated ? "smooth" : "instant" });
  shown = page.dataset.page ?? "";
  search();
  return true;
}

board.addEventListener("input", search);
