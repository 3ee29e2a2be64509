/** The story of the fight, by round. A line with sums or a clause opens into them. */
/** @import { LogBlock, LogEntry, LogLine } from "../../generated/views" */
import { html, nothing, render } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { ref } from "lit-html/directives/ref.js";
import captions from "../../generated/captions.json";
import { icon } from "../icons.js";
import { button, itemisedSum, titledClause } from "../parts.js";

/** @param {LogLine} line */
function logLine({ text, sums, clause }) {
  if (!sums.length && !clause) return html`<p>${text}</p>`;
  // Drawn only when opened, since a long log has thousands of these.
  const fill = (/** @type {{target: HTMLDetailsElement}} */ { target }) => {
    const inside = /** @type {HTMLElement} */ (target.lastElementChild);
    render([sums.map(itemisedSum), titledClause(clause)], inside);
  };
  return html`<details @toggle=${fill}><summary>${text}</summary><div></div></details>`;
}

/** @param {LogEntry} entry */
function logEntry({ title, by_hand, lines, back }) {
  return html`<li>
    <b>${title}</b>${by_hand ? html` <span class="badge">${icon("edit")}${captions.by_hand}</span>` : nothing}
    ${lines.map(logLine)}
    ${back ? button(back, "go-back") : nothing}
  </li>`;
}

/** @param {Element | undefined} log */
function showEnd(log) {
  if (log) queueMicrotask(() => log.scrollIntoView({ block: "end" }));
}

/** @param {LogBlock} block */
export function logBlock({ rounds }) {
  return html`<div class="log" ${ref(showEnd)}>
    ${guard([rounds], () =>
      rounds.map(
        ({ title, entries }) => html`<div class="round">
          <h3 class="section">${title}</h3>
          <ol>${entries.map(logEntry)}</ol>
        </div>`,
      ),
    )}
  </div>`;
}
