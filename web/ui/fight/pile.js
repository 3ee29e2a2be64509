/** The diagram of a pile: an arrow from each holder to the one they hold. */
/** @import { Card, Diagram, Edge } from "../../generated/views" */
/** @import { Place } from "./pile-layout.js" */
import { html, nothing, svg } from "lit-html";
import { GLYPHS } from "../icons.js";
import { layOut, NODE_HEIGHT, WIDTH } from "./pile-layout.js";

/** @typedef {{x: number, y: number}} Point */

const NODE_FONT = "600 14px Inter, system-ui, sans-serif";
const BEND = 34;

/** @type {CanvasRenderingContext2D | null | undefined} */
let ruler;

/** @param {string} text */
function widthOf(text) {
  if (!ruler) {
    ruler = document.createElement("canvas").getContext("2d");
    if (ruler) ruler.font = NODE_FONT;
  }
  return ruler?.measureText(text).width ?? 0;
}

/**
 * Keeps the end of a long name, where "Goblin 1" and "Goblin 2" differ.
 * @param {string} name
 * @param {number} width
 */
function shortened(name, width) {
  const letters = [...name];
  let shown = name;
  for (
    let kept = Math.min(letters.length - 3, 16);
    kept > 0 && widthOf(shown) > width - 12;
    kept--
  ) {
    shown = `${letters.slice(0, kept).join("")}…${letters.slice(-2).join("")}`;
  }
  return shown;
}

/**
 * Where a line toward `toward` leaves a node.
 * @param {Place} place
 * @param {Point} toward
 */
function rim(place, toward) {
  const [dx, dy] = [toward.x - place.x, toward.y - place.y];
  const part = Math.min((place.width / 2 + 4) / Math.abs(dx), (NODE_HEIGHT / 2 + 4) / Math.abs(dy));
  return { x: place.x + dx * part, y: place.y + dy * part };
}

/**
 * @param {Edge} edge
 * @param {Diagram} diagram
 * @param {ReturnType<typeof layOut>} layout
 */
function arrow(edge, { edges }, { places, height, roomForWords }) {
  const [from, to] = [places[edge.start], places[edge.end]];
  if (from === to) return nothing;
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const twins = edges.filter(({ start, end }) =>
    [start, end].every((node) => node === edge.start || node === edge.end),
  );
  const neighbours = from.y === to.y && places.filter(({ y }) => y === from.y).length > 2;
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const side = (twins.indexOf(edge) - (twins.length - 1) / 2) * (edge.start < edge.end ? 2 : -2);
  const control = {
    x: middle.x + ((to.y - from.y) / length) * BEND * side * 2,
    y: middle.y - ((to.x - from.x) / length) * BEND * side,
  };
  // A full row leaves no room between its nodes, so the arrow swings inward.
  if (neighbours) control.y += (from.y < height / 2 ? 2 : -2) * BEND;

  const [tail, tip] = [rim(from, control), rim(to, control)];
  const angle = (Math.atan2(tip.y - control.y, tip.x - control.x) * 180) / Math.PI;
  const x = (tail.x + tip.x) / 2 + (control.x - middle.x) / 2;
  const y = (tail.y + tip.y) / 2 + (control.y - middle.y) / 2;
  const words = roomForWords ? edge.label : "";
  const width = 20 + words.length * 6.4;
  const curve = side || neighbours ? `Q${control.x} ${control.y}` : "L";
  return svg`<g class="edge ${edge.glyph} ${edge.tentative ? "tentative" : ""}">
    <path class="shaft" d="M${tail.x} ${tail.y}${curve} ${tip.x} ${tip.y}" />
    <path d="m-7-5 7 5-7 5" transform="translate(${tip.x} ${tip.y}) rotate(${angle})" />
    <g class="caption" transform="translate(${x - width / 2} ${y - 9})">
      <rect width=${width} height="18" rx="9" />
      <path d=${GLYPHS[edge.glyph]} transform="translate(3 2) scale(.7)" />
      <text x="19" y="13">${words}</text>
    </g>
  </g>`;
}

/**
 * @param {Diagram} diagram
 * @param {Card[]} fighters
 */
export function pileDiagram(diagram, fighters) {
  const layout = layOut(diagram);
  const acting = fighters.find((card) => card.acting)?.name;
  return html`<svg class="pile" viewBox="0 0 ${WIDTH} ${layout.height}" role="img"
    aria-label=${diagram.description}>
    ${diagram.edges.map((edge) => arrow(edge, diagram, layout))}
    ${diagram.nodes.map((name, index) => {
      const { x, y, width } = layout.places[index];
      return svg`<g class="node ${name === acting ? "acting" : ""}" transform="translate(${x} ${y})">
        <rect x=${-width / 2} y=${-NODE_HEIGHT / 2} width=${width} height=${NODE_HEIGHT}
          rx=${NODE_HEIGHT / 2} />
        <text y="5">${shortened(name, width)}</text>
      </g>`;
    })}
  </svg>`;
}
