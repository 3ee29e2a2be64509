/** The rulebook: searchable clauses, and the ladder of a game's holds. */
/** @import { Chapter, ClauseView, Diagram, Edge, RulesBlock } from "../../generated/views" */
import { html, nothing } from "lit-html";
import { glyph, icon } from "../icons.js";
import { titledClause } from "../parts.js";
import { state, update } from "../state.js";

/** @param {string} text */
const simplified = (text) => text.toLowerCase().replaceAll("’", "'").replaceAll("−", "-");

/**
 * @param {Chapter[]} chapters
 * @param {string} search
 */
function matching(chapters, search) {
  const words = simplified(search).split(/\s+/);
  /** @param {ClauseView} clause */
  const matches = ({ id, title, passages }) => {
    const text = simplified(
      [id, title, ...passages.flatMap(({ kind, text }) => [kind, text])].join(" "),
    );
    return words.every((word) => text.includes(word));
  };
  return chapters
    .map(({ title, clauses }) => ({ title, clauses: clauses.filter(matches) }))
    .filter(({ clauses }) => clauses.length);
}

/** @param {RulesBlock} block */
export function rulesBlock({ chapters }) {
  const found = matching(chapters, state.search);
  const count = found.reduce((sum, { clauses }) => sum + clauses.length, 0);
  const summary = ["No rules match.", "1 rule matches."][count] ?? `${count} rules match.`;
  const search = (/** @type {{target: HTMLInputElement}} */ { target }) =>
    update({ search: target.value });
  return html`<div class="search control">
      ${icon("search")}
      <input type="search" aria-label="Search the rules" placeholder="Search the rules"
        .value=${state.search} @input=${search} />
    </div>
    <div class="rules ${state.search ? "searched" : ""}">
      <p class="sub" role="status">
        ${state.search ? summary : nothing}
      </p>
      ${found.map(
        ({ title, clauses }) =>
          html`<h3 class="text heading">${title}</h3>${clauses.map(titledClause)}`,
      )}
    </div>`;
}

/** @param {Diagram} diagram */
export function levelsDiagram({ description, nodes, edges }) {
  /** @param {Edge} edge */
  const arrow = ({ start, end, label }) =>
    html`<li class=${end > start ? "tighter" : ""}>${label} ${icon("arrow")} <b>${nodes[end]}</b></li>`;
  return html`<ol class="levels" aria-label=${description}>
    ${nodes.map(
      (name, level) => html`<li>
        <span class="level">${glyph(edges.find(({ end }) => end === level)?.glyph ?? "none")}</span>
        <b>${name}</b>
        <ul>${edges.filter(({ start }) => start === level).map(arrow)}</ul>
      </li>`,
    )}
  </ol>`;
}
