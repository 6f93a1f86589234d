// The table's chat.

import { one } from "../../dom.js";
import { setDrawer } from "../screen.js";

const PREVIEW_MS = 8000;

const chat = one("#chat", HTMLElement);
const chatBox = one("#chat-room", HTMLDetailsElement);
const preview = one("#chat-preview", HTMLButtonElement);
let previewTimer = 0;
let hasLoaded = false;

/**
 * Replace the chat's lines, and preview a new line from someone else.
 * @param {string} html
 */
export function drawChat(html) {
  const known = chat.lastElementChild?.getAttribute("data-line");
  chat.innerHTML = html;
  chat.scrollTop = chat.scrollHeight;
  const last = chat.lastElementChild;
  if (hasLoaded && last?.matches(":not([data-mine])") && last.getAttribute("data-line") !== known) {
    // The chat may be in the closed drawer, so a new line shows over the table for a while.
    preview.replaceChildren(...last.cloneNode(true).childNodes);
    preview.hidden = false;
    clearTimeout(previewTimer);
    previewTimer = setTimeout(() => {
      preview.hidden = true;
    }, PREVIEW_MS);
  }
  hasLoaded = true;
}

preview.addEventListener("click", () => {
  preview.hidden = true;
  setDrawer(true);
  chatBox.open = true;
  one("input", HTMLInputElement, chatBox).focus();
});
chatBox.addEventListener("toggle", () => {
  chat.scrollTop = chat.scrollHeight;
});
