// Taps at random until the game is over, far faster than Playwright can from outside. Each tap goes
// to whatever is on top at that spot, as a finger's would. Returns the faults seen on the way.
async (most) => {
  const faults = new Set();
  let seed = 1;
  const below = (bound) => {
    seed = (seed * 48271) % 2147483647;
    return seed % bound;
  };
  let resume = () => {};
  new MutationObserver(() => resume()).observe(document.body, {
    subtree: true,
    attributeFilter: ["data-action"],
  });
  const changed = () =>
    new Promise((resolve) => {
      resume = () => setTimeout(resolve);
      setTimeout(resolve, 200);
    });
  let lastTap = performance.now();
  for (let taps = 0; taps < most && !document.querySelector("[data-result]"); ) {
    const lit = document.querySelectorAll("[data-action]");
    if (lit.length) {
      for (const fault of screenFaults()) faults.add(fault);
      const { x, y, width, height } = lit[below(lit.length)].getBoundingClientRect();
      const top = document.elementFromPoint(x + width / 2, y + height / 2);
      top?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
      lastTap = performance.now();
      taps++;
    }
    if (performance.now() - lastTap > 30_000)
      return [...faults, `nothing to touch: ${document.querySelector("#prompt").textContent}`];
    await changed();
  }
  return [...faults];
};
