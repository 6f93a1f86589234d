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
    // A shape with a stroke of its own must not hide the mark.
    for (const shape of document.querySelectorAll(".hinting [data-hinted] > .halo > *"))
      if (getComputedStyle(shape).stroke !== "rgb(255, 61, 240)") return "a mark cannot be seen";
    const isShown = document.body.matches(".hinting");
    if (isShown && (marked ?? toPick)) touch(marked ?? toPick);
    else if (top === document) document.querySelector("#coach [data-coach=hint]")?.click();
    if (performance.now() - began > 40_000) return document.querySelector("#coach").textContent;
    await new Promise((resume) => setTimeout(resume, 40));
  }
  return "";
})();
