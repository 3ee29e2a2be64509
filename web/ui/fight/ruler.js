/** Measures bold text before it is drawn. */

const MOST_KEPT = 1000;

/** @type {CanvasRenderingContext2D | null | undefined} */
let ruler;
/** @type {Map<string, number>} Each paint asks about the same few names. */
const widths = new Map();
document.fonts.addEventListener("loadingdone", () => widths.clear());

/**
 * @param {string} text
 * @param {number} size In pixels.
 */
export function widthOf(text, size) {
  const key = `${size} ${text}`;
  const known = widths.get(key);
  if (known) return known;
  ruler ??= document.createElement("canvas").getContext("2d");
  if (ruler) ruler.font = `600 ${size}px Inter, system-ui, sans-serif`;
  const width = (ruler?.measureText(text).width ?? 0) + 2;
  if (widths.size >= MOST_KEPT) widths.clear();
  if (document.fonts.status === "loaded") widths.set(key, width);
  return width;
}
