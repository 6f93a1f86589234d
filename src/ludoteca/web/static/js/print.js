// The player aid's button.
import { one } from "./dom.js";

one("#print", HTMLButtonElement).addEventListener("click", () => window.print());
