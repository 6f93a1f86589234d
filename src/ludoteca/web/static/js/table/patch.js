// Swaps a part's picture, keeping the elements that did not change: a finger may be on one of them,
// and a new <use> makes the browser copy and style all of its artwork again.

/** @type {WeakMap<Element, string>} Each element as the server sent it. */
const sources = new WeakMap();

/**
 * @param {HTMLElement} holder
 * @param {string} html One element.
 */
export function patch(holder, html) {
  const parsed = document.createElement("template");
  parsed.innerHTML = html;
  const next = parsed.content.firstElementChild;
  const shown = holder.firstElementChild;
  if (next && shown) mend(shown, next);
  else if (next) holder.append(next);
}

/**
 * What a group has in common with one that it can be mended into. Nothing keyed has a match, nor
 * anything that has moved, since `glide` looks for new elements.
 * @param {Element} element
 */
function roleOf(element) {
  if (element.localName !== "g" || element.hasAttribute("data-key")) return null;
  if (element.matches(".halo")) return "halo";
  const piece = element.getAttribute("data-piece");
  return piece ?? [...element.attributes].map(({ name, value }) => `${name}=${value}`).join();
}

/**
 * Gives out each element once, in order, to whoever names it.
 * @param {Iterable<Element>} elements
 * @param {(element: Element) => string | null} nameOf
 */
function pool(elements, nameOf) {
  const named = Map.groupBy(elements, nameOf);
  return (/** @type {string | null} */ name) =>
    name === null ? undefined : named.get(name)?.shift();
}

/**
 * @param {Element} shown
 * @param {Element} next Its children may be taken from it.
 */
function mend(shown, next) {
  for (const name of shown.getAttributeNames())
    if (!next.hasAttribute(name)) shown.removeAttribute(name);
  for (const { name, value } of next.attributes)
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);

  const [old, children] = [[...shown.children], [...next.children]];
  const markup = children.map((child) => child.outerHTML);
  const kept = markup.map(pool(old, (child) => sources.get(child) ?? child.outerHTML));
  const taken = new Set(kept);
  const alike = pool(
    old.filter((child) => !taken.has(child)),
    roleOf,
  );
  const wanted = children.map((child, place) => {
    const stale = kept[place] ? undefined : alike(roleOf(child));
    if (stale) mend(stale, child);
    const element = kept[place] ?? stale ?? child;
    sources.set(element, markup[place]);
    return element;
  });
  setChildren(shown, wanted);
}

/**
 * Like `replaceChildren`, but those already in order are not taken out and put back.
 * @param {Element} parent
 * @param {Element[]} wanted
 */
export function setChildren(parent, wanted) {
  const staying = new Set(wanted);
  for (const child of [...parent.children]) if (!staying.has(child)) child.remove();
  let following = parent.firstElementChild;
  for (const child of wanted) {
    if (child === following) following = child.nextElementSibling;
    else parent.insertBefore(child, following);
  }
}
