/** What a form's changes would do: figures before and after, or bars over one number's range. */
/** @import { Bar, ImpactBlock, Shift } from "../../generated/views" */
import { html, nothing } from "lit-html";
import { share } from "../directives.js";
import { button } from "../parts.js";

/** @param {Shift} row */
const shift = ({ label, detail, before, after }) => html`<li>
  <span class="words"><b>${label}</b> <small>${detail}</small></span>
  <span class="shift">${before ? html`${before} → <b class="hot">${after}</b>` : after}</span>
</li>`;

/** @param {Bar} one */
const bar = (one) => html`<li class=${one.marked ? "hot" : ""} aria-current=${one.marked}>
  <span>${one.label}</span> <i ${share(one.share)}></i> <b>${one.figure}</b>
</li>`;

/** @param {ImpactBlock} block */
export function impactBlock({ title, note, caption, rows, bars, turn }) {
  return html`<div class="impact" role="group" aria-label=${title}>
    <div class="impact-head">
      <div><h3>${title}</h3><p tabindex="0">${note}</p></div>
      ${turn ? button(turn, "chip") : nothing}
    </div>
    <div class="impact-body" tabindex="0">
      ${rows.length ? html`<ul class="shifts">${rows.map(shift)}</ul>` : nothing}
      <p>${caption}</p>
      ${bars.length ? html`<ol class="sweep">${bars.map(bar)}</ol>` : nothing}
    </div>
  </div>`;
}
