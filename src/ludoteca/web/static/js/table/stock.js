// The server sends each piece of markup once, and after that only its number. See `stock.py`.

/** @typedef {number | string | Array<any>} Packed */
/** @typedef {string | Array<any>} Layers */

/** @type {Layers[]} */
const stock = [];

/**
 * @param {Packed} packed
 * @returns {Layers}
 */
function layersOf(packed) {
  if (typeof packed === "number") return stock[packed - 1];
  const layers = typeof packed === "string" ? packed : packed.map(layersOf);
  stock.push(layers);
  return layers;
}

/**
 * The markup of each fragment.
 * @param {{packed: Record<string, Packed>, restock: boolean}} scene
 * @returns {Record<string, string>}
 */
export function unpack({ packed, restock }) {
  if (restock) stock.length = 0;
  /** @type {(layers: Layers) => string} */
  const joined = (layers) => (typeof layers === "string" ? layers : layers.map(joined).join(""));
  return Object.fromEntries(
    Object.entries(packed).map(([name, each]) => [name, joined(layersOf(each))]),
  );
}
