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

/** The fewest lines under a name that leave room for the summary, and for the figures. */
const LINES_FOR = { summary: 4, figures: 5 };
/** Rough widths at the usual size of text, in pixels. */
const LETTER = 7.6;
const DIGIT = 7.4;
const PLACE = 17;

/** @param {unknown[]} parts */
const dotted = (parts) => join(parts, " · ");

/**
 * A name that is too long keeps its last figures, where "Goblin 1" and "Goblin 2" differ.
 * @param {string} name
 * @param {boolean} wraps
 */
function nameplate(name, wraps) {
  const [, stem, number] = (!wraps && /^(.*\D)(\d{1,3})$/.exec(name)) || ["", name, ""];
  return html`<b class="name ${wraps ? "wraps" : ""}"><span class="stem">${stem}</span>${number}</b>`;
}

/** @param {Tile} tile */
function healthFigure({ health }) {
  if (!health) return nothing;
  return html`<span class="health"><b>${health.figure}</b>${health.rest}</span><span
    class="unseen"> ${health.unit}</span>`;
}

/** @param {Tile} tile */
function inForce({ acted, down, conditions, holds, effects, limits }) {
  const parts = [
    ...conditions.map((words) => html`<b class="condition">${words}</b>`),
    ...holds.map((words) => html`<b class="bind">${words}</b>`),
    ...effects.map((words) => html`<span class="effect">${words}</span>`),
    ...limits,
  ];
  const tick = html`${icon("check")}<span class="unseen">${captions.acted}</span>`;
  return html`<span>${acted && !down ? tick : nothing}${dotted(parts)}</span>`;
}

/**
 * @param {Tile} tile
 * @param {number} lines
 */
function numbers({ figures, summary, assumed }, lines) {
  const shown = figures.map(
    ({ text, marked }) => html`<span class="figure ${marked ? "hot" : ""}">${text}</span> `,
  );
  const summed = lines >= LINES_FOR.summary && (!figures.length || lines > LINES_FOR.figures);
  const guessed = assumed ? html` <span class="assumed">*${captions.assumed}</span>` : nothing;
  return html`${shown.length && lines >= LINES_FOR.figures ? html`<span>${shown}</span>` : nothing}
  ${summed ? html`<span class="summary">${summary}${guessed}</span>` : nothing}`;
}

/**
 * @param {Tile} tile
 * @param {Column} column
 */
export function fighterTile(tile, column) {
  const { name, place, health, acting, targeted, acted, down, assumed } = tile;
  const across = (room.width / 2 - 42) / room.zoom - (place ? PLACE : 0);
  const beside = health ? (health.figure + health.rest).length * DIGIT + 4 : 0;
  // A long name takes the whole first line, or two if the tile is tall.
  const long = name.length * LETTER + beside > across && column.lines > 1;
  const wraps = name.length * LETTER > across && column.lines > LINES_FOR.summary;
  const lines = room.stacked ? LINES_FOR.figures : column.lines - (wraps ? 2 : 0);
  const looks = Object.entries({ acting, targeted, acted, down }).filter(([, on]) => on);
  const turn = tile.has_turn ? captions.has_turn : captions.place;
  const star = assumed && lines < LINES_FOR.summary;
  return html`<button type="button" class="fighter ${looks.map(([look]) => look).join(" ")}"
    aria-pressed=${acting} aria-haspopup=${tile.pick ? nothing : "dialog"} title=${name}
    ${variables({ lines })} @click=${press({ request: tile.pick ?? tile.open })}>
    <span class="head">
      ${nameplate(name, wraps || room.stacked)}
      ${star ? html`<span class="star" aria-hidden="true">*</span><span class="unseen">${captions.assumed}</span>` : nothing}
      ${place ? html`<span class="unseen">${turn}</span><span class="place ${tile.has_turn ? "now" : ""}">${place}</span>` : nothing}
      ${long ? nothing : healthFigure(tile)}
    </span>
    <span class="notes">${long ? healthFigure(tile) : nothing}${inForce(tile)}${numbers(tile, lines)}</span>
    ${targeted ? html`<span class="unseen">${captions.targeted}</span>` : nothing}
    ${health?.share === undefined || down ? nothing : html`<span class="meter" ${share(health.share)}></span>`}
  </button>`;
}
