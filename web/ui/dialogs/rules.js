/** The rulebook: the ladder of a game's holds, its clauses and tables, and a search of them all. */
/** @import { ClauseView, Diagram, Edge, RulesBlock, Table } from "../../generated/views" */
import { html, nothing } from "lit-html";
import { glyph, icon } from "../icons.js";
import { table, titledClause } from "../parts.js";
import { state, update } from "../state.js";

/** British and American stems. Either one finds the other. */
const SPELLINGS = [
  ["armour", "armor"],
  ["defence", "defense"],
  ["manoeuvre", "maneuver"],
  ["metre", "meter"],
  ["ilis", "iliz"],
];

/** @param {string} text */
const simplified = (text) => text.toLowerCase().replaceAll("’", "'").replaceAll("−", "-");

/**
 * Whole copies, so that a word is found while it is still half typed.
 * @param {string} text
 */
function inBothSpellings(text) {
  const british = SPELLINGS.reduce((words, [uk, us]) => words.replaceAll(us, uk), text);
  const american = SPELLINGS.reduce((words, [uk, us]) => words.replaceAll(uk, us), text);
  return `${text} ${british} ${american}`;
}

/**
 * What is left of each part of the book. A heading counts as part of all that is under it.
 * @param {RulesBlock} book
 * @param {string} search
 */
function matching(book, search) {
  const words = simplified(search).split(/\s+/);
  /** @param {string[]} texts */
  const has = (...texts) => {
    const text = inBothSpellings(simplified(texts.join(" ")));
    return words.every((word) => text.includes(word));
  };
  /** @param {ClauseView} clause */
  const clauseWords = ({ id, title, passages }) => [
    id,
    title,
    ...passages.flatMap(({ kind, text }) => [kind, text]),
  ];
  /** @param {Table} whole */
  const matchingRows = ({ caption, columns, rows }) => ({
    caption,
    columns,
    rows: rows.filter((row) => has(caption, ...columns, ...row.map(({ text }) => text))),
  });
  return {
    diagrams: has(book.diagram.description, ...book.diagram.nodes) ? [book.diagram] : [],
    chapters: book.chapters
      .map(({ title, clauses }) => ({
        title,
        clauses: clauses.filter((clause) => has(title, ...clauseWords(clause))),
      }))
      .filter(({ clauses }) => clauses.length),
    leftOpen: book.left_open.filter((matter) => has(book.left_open_title, matter)),
    tables: book.tables.map(matchingRows).filter(({ rows }) => rows.length),
    notes: book.notes.filter((note) => has(note)),
  };
}

/** @param {RulesBlock} book */
export function rulesBlock(book) {
  const { diagrams, chapters, leftOpen, tables, notes } = matching(book, state.search);
  const clauses = chapters.flatMap((chapter) => chapter.clauses);
  const count = [diagrams, clauses, leftOpen, tables, notes].flat().length;
  const summary = ["Nothing in the rulebook matches.", "1 match."][count] ?? `${count} matches.`;
  const searched = state.search.trim();
  const search = (/** @type {{target: HTMLInputElement}} */ { target }) =>
    update({ search: target.value });
  return html`<div class="search control">
      ${icon("search")}
      <input type="search" aria-label="Search the rules" placeholder="Search the rules"
        .value=${state.search} @input=${search} />
    </div>
    <p class=${searched ? "text note" : "unseen"} role="status">${searched ? summary : nothing}</p>
    ${diagrams.map(levelsDiagram)}
    <div class="rules">
      ${chapters.map(
        ({ title, clauses }) =>
          html`<h3 class="text heading">${title}</h3>${clauses.map(titledClause)}`,
      )}
      ${leftOpen.length ? html`<h3 class="text heading">${book.left_open_title}</h3>` : nothing}
      ${leftOpen.map((matter) => html`<p class="clause">${matter}</p>`)}
    </div>
    ${tables.map(table)}
    ${notes.map((note) => html`<p class="text note">${note}</p>`)}`;
}

/** @param {Diagram} diagram */
function levelsDiagram({ description, nodes, edges }) {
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
