/** Where a pile's fighters go: around the one who is most held, with partners side by side. */
/** @import { Diagram } from "../../generated/views" */

/** @typedef {{x: number, y: number, width: number}} Place */

export const WIDTH = 360;
export const NODE_HEIGHT = 36;
const NODE_WIDTH = 108;
const GAP = 6;
const ROW_STEP = 92;
const MOST_IN_ROWS = 8;
const TOP = NODE_HEIGHT / 2 + 2;

/**
 * Depth first, so that fighters who hold each other come out next to each other.
 * @param {number[][]} partners
 * @param {number[]} starts
 */
function walk(partners, starts) {
  /** @type {Set<number>} */
  const seen = new Set();
  /** @param {number} node */
  const visit = (node) => {
    if (seen.has(node)) return;
    seen.add(node);
    partners[node].forEach(visit);
  };
  starts.forEach(visit);
  return [...seen];
}

/**
 * @param {number} count
 * @param {number} y
 * @returns {Place[]}
 */
function row(count, y) {
  const width = Math.min(NODE_WIDTH, (WIDTH - 4 - GAP * (count - 1)) / count);
  const step = (WIDTH - 4 - width) / (count - 1);
  return Array.from({ length: count }, (_, index) => ({
    x: count === 1 ? WIDTH / 2 : 2 + width / 2 + index * step,
    y,
    width,
  }));
}

/**
 * @param {number} count
 * @param {number} x
 * @returns {Place[]}
 */
function column(count, x) {
  const step = NODE_HEIGHT + GAP;
  return Array.from({ length: count }, (_, index) => ({ x, y: TOP + index * step, width: 84 }));
}

/**
 * @param {number} count
 * @param {boolean} hasHub The first place is then the middle one.
 */
function places(count, hasHub) {
  const around = hasHub ? count - 1 : count;
  const half = Math.ceil(around / 2);
  const ring =
    around <= MOST_IN_ROWS
      ? [...row(half, TOP), ...row(around - half, TOP + ROW_STEP * (hasHub ? 2 : 1.15)).reverse()]
      : [...column(half, 44), ...column(around - half, WIDTH - 44).reverse()];
  const bottom = Math.max(...ring.map((place) => place.y));
  const hub = {
    x: WIDTH / 2,
    y: (TOP + bottom) / 2,
    width: around <= MOST_IN_ROWS ? NODE_WIDTH : 84,
  };
  return { spots: hasHub ? [hub, ...ring] : ring, height: bottom + TOP };
}

/** @param {Diagram} diagram */
export function layOut({ nodes, edges }) {
  const partners = nodes.map((_, node) => [
    ...new Set(
      edges.flatMap(({ start, end }) => (start === node ? [end] : end === node ? [start] : [])),
    ),
  ]);
  const fewestFirst = [...nodes.keys()].sort((a, b) => partners[a].length - partners[b].length);
  const busiest = fewestFirst[nodes.length - 1];
  const hasHub = partners[busiest].length > 2;
  const order = walk(partners, hasHub ? [busiest, ...fewestFirst] : fewestFirst);
  const { spots, height } = places(nodes.length, hasHub);
  return {
    places: nodes.map((_, node) => spots[order.indexOf(node)]),
    height,
    roomForWords: nodes.length <= MOST_IN_ROWS + 1,
  };
}
