// Works out where the nodes of a zone go, and where the zones of the stage go.

import { sizeOf } from "./scene.js";

/**
 * @typedef {import("./scene.js").Point} Point
 * @typedef {import("./scene.js").Zone} Zone
 * @typedef {{size: Point, centres: Point[]}} Layout
 * @typedef {{size: Point, corners: Point[], layouts: Layout[], plan: number}} Packing
 */

export const HEADING = 21;
const GAP = 4;
const ZONE_GAP = 10;
// A card in a crowded row still shows this much of itself.
const LEAST_SHOWN = 0.6;
const FINGER = 42;
const LINE_WIDTHS = [352, 400, 460, 530, 620, 720, 850, 1000, 1200, 1500];
// The zones are packed another way only if that makes them this much larger, so that they stay put.
const WORTH_REPACKING = 1.1;

/**
 * Lay a zone's nodes out in no more than `room` units across, if its arrangement allows.
 * @param {Zone} zone
 * @param {number} room
 * @returns {Layout}
 */
export function arrange({ nodes, arrangement, size: [leastWidth, leastHeight] = [0, 0] }, room) {
  if (arrangement === "free")
    return { size: [leastWidth, leastHeight], centres: nodes.map(({ x = 0, y = 0 }) => [x, y]) };
  const sizes = nodes.map(sizeOf);
  const share = arrangement === "row" ? LEAST_SHOWN : 1;
  const lines = breakIntoLines(sizes, room, share);
  const natural = (/** @type {Point[]} */ line) => sum(line.map(([w]) => w + GAP)) - GAP;
  const width = Math.min(room, Math.max(leastWidth, ...lines.map(natural)));
  /** @type {Point[]} */
  const centres = [];
  let top = 0;
  for (const line of lines) {
    const height = Math.max(...line.map(([, h]) => h));
    const overlap = Math.max(0, natural(line) - room) / Math.max(1, line.length - 1);
    let left = Math.max(0, (width - natural(line)) / 2);
    for (const [across] of line) {
      centres.push([left + across / 2, top + height / 2]);
      left += across + GAP - overlap;
    }
    top += height + GAP;
  }
  return { size: [width, Math.max(leastHeight, top - GAP)], centres };
}

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, each) => total + each, 0);
}

/**
 * Split boxes into as few lines as will hold them, of about equal length.
 * @param {Point[]} sizes
 * @param {number} room
 * @param {number} share How much of each box must show.
 */
function breakIntoLines(sizes, room, share) {
  const fill = (/** @type {number} */ limit) => {
    /** @type {Point[][]} */
    const lines = [];
    let used = Number.POSITIVE_INFINITY;
    for (const size of sizes) {
      if (used + size[0] > limit) {
        lines.push([]);
        used = 0;
      }
      lines.at(-1)?.push(size);
      used += Math.min(size[0] + GAP, share < 1 ? Math.max(FINGER, size[0] * share) : 1e9);
    }
    return lines;
  };
  const fewest = fill(room);
  for (let limit = room / 2; fewest.length > 1 && limit < room; limit += room / 16) {
    const even = fill(limit);
    if (even.length === fewest.length) return even;
  }
  return fewest;
}

/**
 * Pack the stage's zones so that they can be shown as large as possible in a viewport.
 * @param {Zone[]} zones
 * @param {Point} viewport
 * @param {number} current The plan in use.
 */
export function pack(zones, [width, height], current) {
  const zoom = Math.max(0.1, ...zones.map((zone) => zone.zoom ?? 1));
  const widest = Math.max(0, ...zones.map((zone) => zone.size?.[0] ?? 0));
  const isUpright = innerHeight > innerWidth;
  const plans = [0, 1].flatMap((axis) => LINE_WIDTHS.map((room) => ({ axis, room })));
  const packings = plans.map(({ axis, room }, plan) => {
    const layouts = zones.map((zone) => arrange(zone, room));
    const sizes = layouts.map(
      ({ size: [w, h] }, n) => /** @type {Point} */ ([w, h + (zones[n].hasHeading ? HEADING : 0)]),
    );
    const limits = sizes.map((_, n) => sum(sizes.slice(0, n + 1).map((s) => s[axis] + ZONE_GAP)));
    const tries = [room, ...limits].map((limit) => flow(sizes, axis, limit));
    return { ...largest(tries), layouts, plan };
  });

  /** @param {{size: Point}} packing */
  function scaleOf({ size }) {
    const [across, down] = [width / size[0] / zoom, height / size[1] / zoom];
    if (Math.min(across, down) >= 1) return Math.min(across, down);
    // If it cannot all be read at once, it is better to pan one way than both, and on an upright
    // screen up and down.
    const isTooWide = isUpright && size[0] > Math.max(widest, width / zoom) + 1;
    const visible = Math.min(1, across) * Math.min(1, down);
    return visible * (Math.max(across, down) < 1 ? 0.6 : 1) * (isTooWide ? 0.3 : 1);
  }
  /**
   * @template {{size: Point}} T
   * @param {T[]} options
   */
  function largest(options) {
    return options.reduce((best, each) => (scaleOf(each) > scaleOf(best) * 1.02 ? each : best));
  }
  const [best, kept] = [largest(packings), packings[current]];
  return kept && scaleOf(kept) * WORTH_REPACKING > scaleOf(best) ? kept : best;
}

/**
 * Set boxes out in centred rows (axis 0) or columns (axis 1), none longer than `limit` if it can.
 * @param {Point[]} sizes
 * @param {number} axis
 * @param {number} limit
 */
function flow(sizes, axis, limit) {
  const longest = Math.max(limit, ...sizes.map((size) => size[axis]));
  const lengthOf = (/** @type {Point[]} */ line) =>
    sum(line.map((size) => size[axis] + ZONE_GAP)) - ZONE_GAP;
  /** @type {Point[][]} */
  const lines = [];
  for (const size of sizes) {
    const line = lines.at(-1);
    if (line && lengthOf([...line, size]) <= longest) line.push(size);
    else lines.push([size]);
  }
  const length = Math.max(1, ...lines.map(lengthOf));
  const point = (/** @type {number} */ along, /** @type {number} */ across) =>
    /** @type {Point} */ (axis ? [across, along] : [along, across]);
  const corners = [];
  let across = 0;
  for (const line of lines) {
    const depth = Math.max(...line.map((size) => size[1 - axis]));
    let along = (length - lengthOf(line)) / 2;
    for (const size of line) {
      corners.push(point(along, across + (depth - size[1 - axis]) / 2));
      along += size[axis] + ZONE_GAP;
    }
    across += depth + ZONE_GAP;
  }
  return { corners, size: point(length, Math.max(1, across - ZONE_GAP)) };
}
