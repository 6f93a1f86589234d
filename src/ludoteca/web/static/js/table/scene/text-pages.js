// Zones that are text: scrolling to a new page, opening the recap, and searching.
import { all, one, readStorage, writeStorage } from "../../dom.js";

const AWAY_MS = 30 * 60 * 1000;
const LAST_HERE = `last-here-${document.body.dataset.table}`;
const board = one("#play", HTMLElement);
let shown = "";

/**
 * Return the text in lower case and without accents.
 * @param {string} text
 */
function normalise(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** Show only the entries that contain every word typed in their search box. */
function filterEntries() {
  for (const input of all("[data-search]", HTMLInputElement, board)) {
    const words = normalise(input.value).split(/\s+/).filter(Boolean);
    for (const entry of all("details", HTMLDetailsElement, input.closest(".prose") ?? input)) {
      const text = normalise(entry.textContent ?? "");
      entry.hidden = !words.every((word) => text.includes(word));
      if (words.length || "found" in entry.dataset) entry.open = words.length > 0;
      entry.toggleAttribute("data-found", words.length > 0);
    }
  }
}

/**
 * Scroll to a new page of text, and open the recap after a long absence.
 * @param {boolean} arriving
 * @returns {boolean} Whether this table has pages of text.
 */
export function updateTextPage(arriving) {
  // The back of a card is a page of its own, under the front.
  const page = all("[data-page]", HTMLElement, board).at(-1);
  if (!page) return false;
  const isLesson = "lesson" in document.body.dataset;
  const isBack = arriving && !isLesson && Date.now() - readStorage(LAST_HERE, 0) > AWAY_MS;
  const [recap] = isBack ? all("[data-recap]", HTMLDetailsElement, board) : [];
  if (recap) recap.open = true;
  writeStorage(LAST_HERE, Date.now());
  if (page.dataset.page !== shown) {
    (recap ?? page).scrollIntoView({ block: "start" });
    // The options that the page has brought head the list.
    one("#dock", HTMLElement).scrollTop = 0;
  }
  shown = page.dataset.page ?? "";
  filterEntries();
  return true;
}

board.addEventListener("input", filterEntries);
