/** Measures bold text before it is drawn. */

/** @type {CanvasRenderingContext2D | null | undefined} */
let ruler;

/**
 * @param {string} text
 * @param {number} size In pixels.
 */
export function widthOf(text, size) {
  ruler ??= document.createElement("canvas").getContext("2d");
  if (ruler) ruler.font = `600 ${size}px Inter, system-ui, sans-serif`;
  return (ruler?.measureText(text).width ?? 0) + 2;
}
