// Plays a lesson by asking "Show me" and touching what is marked. Returns a fault, or "".
(async () => {
  const touch = (element) => element.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  const began = performance.now();
  while (!document.querySelector("[data-learnt]")) {
    const top = document.querySelector("dialog[open]") ?? document;
    const marked = top.querySelector("[data-hinted][data-action]");
    const toPick = top.querySelector("[data-hinted][data-pick][aria-pressed=false]");
    const wrong = document.querySelector("#coach .wrong")?.textContent;
    if (wrong) return wrong;
    if (marked ?? toPick) touch(marked ?? toPick);
    else if (top === document) document.querySelector("#coach [data-coach=hint]")?.click();
    if (performance.now() - began > 40_000) return document.querySelector("#coach").textContent;
    await new Promise((resume) => setTimeout(resume, 40));
  }
  return "";
})();
