/** Stacked columns of chances. The dialog gives the same figures as a table. */
/** @import { ChartBlock } from "../../generated/views" */
import { html, nothing } from "lit-html";
import { share } from "../directives.js";
import { glyph } from "../icons.js";

const SMALLEST_DRAWN = 0.002;
const SMALLEST_LABELLED = 0.065;

/**
 * Two series with one shape, such as the same hold by either side, differ by hatching.
 * @param {ChartBlock["series"]} series
 * @param {number} index
 */
function look(series, index) {
  const shape = series[index].glyph;
  const again = series.slice(index + 1).some((other) => other.glyph === shape);
  return `series ${shape} ${again ? "hatched" : ""}`;
}

/** @param {ChartBlock} block */
export function chart({ caption, columns, series, figures }) {
  /** @param {number} column */
  const stack = (column) =>
    series.map(({ values }, index) => {
      const chance = values[column];
      if (chance < SMALLEST_DRAWN) return nothing;
      const label = figures || chance < SMALLEST_LABELLED ? "" : Math.round(chance * 100);
      return html`<span class=${look(series, index)} ${share(chance)}>${label}</span>`;
    });
  const key = series.map(
    (one, index) =>
      html`<li><span class=${look(series, index)}>${glyph(one.glyph)}</span>${one.label}</li>`,
  );
  const spoken = [caption, ...(figures ?? []).map((one, column) => `${columns[column]}: ${one}`)];
  return html`<figure class="chart ${figures ? "bars" : ""}">
    ${figures ? nothing : html`<ul class="legend">${key}</ul>`}
    <div class="columns" role="img" aria-label=${spoken.join(". ") || columns.join(", ")}>
      ${columns.map(
        (name, column) => html`<div>
          ${figures ? html`<b>${figures[column]}</b>` : nothing}
          <div class="stack">${stack(column)}</div>
          ${name}
        </div>`,
      )}
    </div>
    <figcaption>${caption}</figcaption>
  </figure>`;
}
