/** One fighter in the line-up. A tap picks them, and a second opens their card. */
/** @import { Tile } from "../../generated/views" */
/** @import { Column } from "./seating.js" */
import { html, nothing } from "lit-html";
import { join } from "lit-html/directives/join.js";
import captions from "../../generated/captions.json";
import { share, variables } from "../directives.js";
import { icon } from "../icons.js";
import { press } from "../requests.js";
import { room } from "./room.js";
import { widthOf } from "./ruler.js";

/** The fewest lines under a name that leave room for each of these. */
const LINES_FOR = { summary: 3, figures: 4, both: 6, wrapping: 5 };
/** What a tile's padding with its half of the gap, and a turn number, take from its first line. */
const MARGINS = 42;
const PLACE = 16;

/**
 * A name that is too long keeps its last figures, where "Goblin 1" and "Goblin 2" differ.
 * @param {string} name
 * @param {boolean} wraps
 */
function nameplate(name, wraps) {
  const [, stem, number] = (!wraps && /^(.*\D)(\d{1,3})$/.exec(name)) || ["", name, ""];
  return html`<b class="name ${wraps ? "wraps" : ""}"><span class="stem">${stem}</span>${number}</b>`;
}

/**
 * @param {Tile} tile
 * @param {boolean} [brief] The name needs the room of the full health.
 */
function healthFigure({ health }, brief) {
  if (!health) return nothing;
  const rest = html`<span class=${brief && health.unit ? "unseen" : ""}>${health.rest}</span>`;
  return html`<span class="health"><b>${health.figure}</b>${rest}</span><span
    class="unseen"> ${health.unit}</span>`;
}

/**
 * @param {Tile} tile
 * @param {number} width
 * @param {boolean} shared The health takes part of the first line, and a second line follows.
 */
function inForce({ acted, down, conditions, holds, effects, limits }, width, shared) {
  const kinds = { condition: conditions, bind: holds, effect: effects, limit: limits };
  const phrases = Object.entries(kinds).flatMap(([kind, all]) => all.map((words) => [kind, words]));
  // A phrase that fits on a line is not split between two.
  const parts = phrases.map(([kind, words], index) => {
    const whole = (index > 0 || shared) && widthOf(`${words} ·…`, 12) < width;
    return html`<span class="${kind} ${whole ? "whole" : ""}">${words}</span>`;
  });
  const tick = html`${icon("check")}<span class="unseen">${captions.acted}</span>`;
  return html`<span>${acted && !down ? tick : nothing}${join(parts, "\u00a0· ")}</span>`;
}

/**
 * @param {Tile} tile
 * @param {number} lines
 */
const hasSummary = ({ figures }, lines) => lines >= LINES_FOR[figures.length ? "both" : "summary"];

/**
 * @param {Tile} tile
 * @param {number} lines
 */
function numbers(tile, lines) {
  const { figures, summary, assumed } = tile;
  const shown = figures.map(
    ({ text, marked }) => html`<span class="figure ${marked ? "hot" : ""}">${text}</span> `,
  );
  const guessed = assumed ? html` <span class="assumed">*${captions.assumed}</span>` : nothing;
  return html`${shown.length && lines >= LINES_FOR.figures ? html`<span>${shown}</span>` : nothing}
  ${hasSummary(tile, lines) ? html`<span class="summary">${summary}${guessed}</span>` : nothing}`;
}

/**
 * @param {Tile} tile
 * @param {Column} column
 */
export function fighterTile(tile, column) {
  const { name, place, health, acting, targeted, acted, down, assumed } = tile;
  const inside = (room.width / 2 - MARGINS) / room.zoom / column.scale;
  const across = inside - (place ? PLACE : 0);
  const beside = health ? widthOf((health.figure + health.rest).replace(/\d/g, "0"), 12.5) + 2 : 0;
  const named = widthOf(assumed ? `${name}*` : name, 14);
  const crowded = !room.stacked && named + beside > across;
  // A long name takes the whole first line, or two if the tile is tall.
  const long = crowded && column.lines > 1;
  const wraps = named > across && column.lines >= LINES_FOR.wrapping;
  const nameLines = wraps ? (named > across * 1.6 ? 3 : 2) : 1;
  const lines = room.stacked ? LINES_FOR.both : column.lines - (wraps ? nameLines : 0);
  const looks = Object.entries({ acting, targeted, acted, down }).filter(([, on]) => on);
  const turn = tile.has_turn ? captions.has_turn : captions.place;
  const star = assumed && !hasSummary(tile, lines);
  return html`<button type="button" class="fighter ${looks.map(([look]) => look).join(" ")}"
    aria-pressed=${acting} aria-haspopup=${tile.pick ? nothing : "dialog"} title=${name}
    ${variables({ lines, "name-lines": nameLines })} @click=${press({ request: tile.pick ?? tile.open })}>
    <span class="head">
      ${nameplate(name, wraps || room.stacked)}
      ${star ? html`<span class="star" aria-hidden="true">*</span><span class="unseen">${captions.assumed}</span>` : nothing}
      ${place ? html`<span class="unseen">${turn}</span><span class="place ${tile.has_turn ? "now" : ""}">${place}</span>` : nothing}
      ${long ? nothing : healthFigure(tile, crowded)}
    </span>
    <span class="notes ${long && health ? "with-health" : ""}">${long ? healthFigure(tile) : nothing}${inForce(tile, inside, long && !!health && lines > 1)}${numbers(tile, lines)}</span>
    ${targeted ? html`<span class="unseen">${captions.targeted}</span>` : nothing}
    ${health?.share === undefined || health.share === 1 || down ? nothing : html`<span class="meter" ${share(health.share)}></span>`}
  </button>`;
}
