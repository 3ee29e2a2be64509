/** A hold in words, and a clock: drawn under the line-up, and behind a roll. */
/** @import { Clock, HoldView } from "../../generated/views" */
import { html, nothing, svg } from "lit-html";
import { button } from "../parts.js";

/** A ring with more segments than this is drawn as one arc. */
const RING_SEGMENTS = 12;

/** @param {HoldView} hold */
export function holdSentence({ text, level, detail }) {
  return html`<span class="sentence">
    ${text} <b class="hot">${level}</b>${detail ? html` <small>${detail}</small>` : nothing}
  </span>`;
}

/** @param {Clock} clock */
export function clockCard({ title, detail, left, period, skip }) {
  const parts = Math.max(period, left, 1);
  const gap = parts > 1 && parts <= RING_SEGMENTS ? parts / 40 : 0;
  const arcs = gap
    ? Array.from({ length: parts }, (_, index) => [index, 1 - gap, index >= parts - left])
    : [
        [0, parts, false],
        [parts - left, left, true],
      ];
  return html`<div class="clock">
    <svg viewBox="0 0 42 42" aria-hidden="true">
      ${arcs.map(
        ([from, length, lit]) => svg`<circle class=${lit ? "lit" : ""} cx="21" cy="21" r="18"
          pathLength=${parts} stroke-dasharray="0 ${from} ${length} ${parts}"
          transform="rotate(-85 21 21)" />`,
      )}
      <text x="21" y="27">${left}</text>
    </svg>
    <p><b>${title}</b><span class="sub">${detail}</span></p>
    ${skip ? button(skip, "skip") : nothing}
  </div>`;
}
