// Swaps a part's picture, keeping the elements that did not change: a finger may be on one of them.

/** @type {WeakMap<Element, string>} Each element as the server sent it. */
const sources = new WeakMap();

/**
 * @param {HTMLElement} holder
 * @param {string} html One <svg>.
 */
export function patch(holder, html) {
  const parsed = document.createElement("template");
  parsed.innerHTML = html;
  const next = parsed.content.firstElementChild;
  const svg = holder.firstElementChild;
  if (!next) return;
  const children = [...next.children];
  for (const child of children) sources.set(child, child.outerHTML);
  if (!svg) {
    holder.append(next);
    return;
  }
  for (const name of svg.getAttributeNames())
    if (!next.hasAttribute(name)) svg.removeAttribute(name);
  for (const { name, value } of next.attributes) svg.setAttribute(name, value);

  const old = new Map([...svg.children].map((child) => [sources.get(child), child]));
  const wanted = children.map((child) => {
    const kept = old.get(sources.get(child));
    old.delete(sources.get(child));
    return kept ?? child;
  });
  const staying = new Set(wanted);
  for (const child of [...svg.children]) if (!staying.has(child)) child.remove();
  for (const [place, child] of wanted.entries()) {
    if (svg.children[place] !== child) svg.insertBefore(child, svg.children[place] ?? null);
  }
}
