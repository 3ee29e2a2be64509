/** Measures the space that the header, the moves and the bar leave for the line-up. */
import { update } from "../state.js";

/** The same thresholds as in sizes.css, in rem. */
const WIDE = 44;
const TALL = 40;
const NARROW = 17;
/** From this height a phone has room for more moves, as in moves.css. */
const TALL_PHONE = 48;
/** How many moves fit beside More. A tablet has room for all. */
export const FITS = { short: 3, tall: 5 };
/** A tablet keeps this much of the line-up's column for the log, in rem. */
const LOG = 14;

export const room = {
  /** In pixels, as is `width`. */
  height: 320,
  width: 366,
  /** How much larger the reader's text is than usual. */
  zoom: 1,
  /** There is no room for two columns of tiles. */
  stacked: false,
  tablet: false,
  /** The most moves that there has been room for, so that a keyboard takes none away. */
  tiles: 0,
};

const observer = new ResizeObserver(() => requestAnimationFrame(measureRoom));
/** @type {Element[]} */
let observed = [];

/** Call after each paint. A change repaints before the browser draws, so nothing is seen to move. */
export function measureRoom() {
  const app = /** @type {HTMLElement} */ (document.getElementById("app"));
  const [board, play] = [".board", ".play"].map((part) => app.querySelector(part));
  watch([app, board?.parentElement, play].filter((part) => part instanceof Element));

  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const wide = app.clientWidth >= WIDE * rem;
  const now = { ...room, zoom: rem / 16, tablet: wide && app.clientHeight >= TALL * rem };
  now.stacked = app.clientWidth < NARROW * rem;
  const onPhone = app.clientHeight >= TALL_PHONE * rem ? FITS.tall : FITS.short;
  now.tiles = Math.max(room.tiles, now.tablet ? Number.MAX_SAFE_INTEGER : onPhone);
  if (board?.parentElement) {
    const taken = now.tablet ? LOG * rem : wide ? 0 : (play?.clientHeight ?? 0);
    now.height = board.parentElement.clientHeight - taken - 6;
    now.width = board.clientWidth;
    app.style.setProperty("--play", `${wide ? 0 : taken}px`);
  }
  const main = app.querySelector("main.fight");
  main?.classList.toggle("runs-on", main.scrollHeight > main.clientHeight + 6);
  if (JSON.stringify(now) === JSON.stringify(room)) return;
  Object.assign(room, now);
  if (app.querySelector(".bar")) update();
}

/** @param {Element[]} parts */
function watch(parts) {
  if (parts.length === observed.length && parts.every((part, i) => part === observed[i])) return;
  observer.disconnect();
  for (const part of parts) observer.observe(part);
  observed = parts;
}
