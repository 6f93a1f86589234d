// Taps lit things at random until the game is over, far faster than Playwright can from outside.
// Each tap goes to whatever is on top at that spot, as a finger's would. Returns a fault, or "".
(async () => {
  let seed = 1;
  const below = (bound) => {
    seed = (seed * 48271) % 2147483647;
    return seed % bound;
  };
  const topmost = (lit) => {
    lit.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
    const { x, y, width, height } = (lit.querySelector(".halo") ?? lit).getBoundingClientRect();
    for (const across of [0.5, 0.2, 0.8, 0.35, 0.65, 0.08, 0.92]) {
      for (const down of [0.5, 0.2, 0.8, 0.35, 0.65, 0.08, 0.92]) {
        const top = document.elementFromPoint(x + width * across, y + height * down);
        if (top?.closest("[data-action]") === lit) return top;
      }
    }
    return null;
  };
  let resume = () => {};
  new MutationObserver(() => resume()).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["data-action"],
  });
  const changed = () =>
    new Promise((resolve) => {
      resume = () => setTimeout(resolve);
      setTimeout(resolve, 200);
    });
  let lastTap = performance.now();
  while (!document.querySelector("[data-result]")) {
    const lit = document.querySelectorAll("[data-action]");
    if (lit.length) {
      const chosen = lit[below(lit.length)];
      const top = topmost(chosen);
      if (!top) return `nothing can touch ${chosen.outerHTML.slice(0, 200)}`;
      if (document.documentElement.scrollWidth > innerWidth) return "the page overflows";
      top.dispatchEvent(new MouseEvent("click", { bubbles: true }));
      lastTap = performance.now();
    }
    if (performance.now() - lastTap > 60_000) return "nothing has been lit for a minute";
    await changed();
  }
  return "";
})();
