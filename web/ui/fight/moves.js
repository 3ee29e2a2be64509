/** Under the thumb: what just happened, who acts on whom, and every move with its chance. */
/** @import { Button, FightView, MoveView } from "../../generated/views" */
import { html, nothing } from "lit-html";
import { share } from "../directives.js";
import { icon } from "../icons.js";
import { button, chips, longestWord, resultLines, titledClause } from "../parts.js";
import { openPanel, press } from "../requests.js";
import { state, update } from "../state.js";

/** @typedef {FightView["blocked"][number]} Blocked */

/** On a phone. */
const LETTERS_IN_A_ROW = 38;

/**
 * @param {Button} choice
 * @param {boolean} roomy Whether there is room for words beside the name.
 */
function segment(choice, roomy) {
  const { label, detail } = choice;
  const spelled = detail ? html`<small>${detail}</small>` : "acts";
  const ticked = detail ? html`${icon("check")}<span class="unseen">${detail}</span>` : nothing;
  return html`<button type="button" class="segment" aria-pressed=${Boolean(choice.on)}
    ?disabled=${choice.disabled} @click=${press(choice)}>
    ${label} ${roomy ? spelled : ticked}
  </button>`;
}

/**
 * Letters in the narrowest column. Names break in two while that lets them all share a row.
 * @param {Button[]} choices
 */
function columnLetters(choices) {
  const longest = Math.max(...choices.map(({ label }) => label.length));
  const broken = Math.max(longestWord(choices), longest / 2, 6);
  const oneRow = choices.length * broken <= LETTERS_IN_A_ROW;
  return Math.min(oneRow ? broken : Math.max(broken, Math.min(longest, 8)), 16);
}

/**
 * @param {Button[]} choices
 * @param {string} label
 * @param {string} lead The word before the choices, where two pickers must be told apart.
 */
function picker(choices, label, lead) {
  if (!choices.length) return nothing;
  return html`<div class="picker" role="group" aria-label=${label}>
    ${lead ? html`<span class="lead" aria-hidden="true">${lead}</span>` : nothing}
    <div class="switch" ${share(columnLetters(choices))}>
      ${choices.map((choice) => segment(choice, !lead))}
    </div>
  </div>`;
}

/** @param {MoveView} move */
function moveButton(move) {
  const { label, hint, chance, percent, needs, split, assumed } = move;
  const unit = html`<small>%${assumed ? "*" : ""}</small>`;
  return html`<button type="button" class="move" title=${hint} @click=${press(move)}>
    <b class="label">${label}</b>
    <span class="hint">${hint}</span>
    <span class="chance ${percent ? "" : "word"}">${chance}${percent ? unit : nothing}</span>
    <span class="needs">${needs}</span>
    ${split ? html`<span class="split">${split}</span>` : nothing}
    ${assumed ? html`<span class="unseen">on assumed numbers</span>` : nothing}
  </button>`;
}

/**
 * In a crowd of moves, a tile folds its hint and its options away until they are wanted.
 * @param {MoveView} move
 * @param {boolean} crowded
 */
function moveTile(move, crowded) {
  const { label, options, split, main } = move;
  const inUse = options.some((option) => option.on);
  const open = !crowded || inUse || state.unfolded === label;
  const name = options.length ? `${label} options` : `About ${label}`;
  const unfold = html`<button type="button" class="unfold" aria-label=${name} aria-expanded=${open}
    ?disabled=${inUse} @click=${() => update({ unfolded: open ? "" : label })}>
    ${icon(options.length ? "options" : "down")}
  </button>`;
  return html`<div class="tile ${main ? "main" : ""} ${split ? "wide" : ""} ${open ? "" : "shut"}">
    ${moveButton(move)}${crowded ? unfold : nothing}${open ? chips(options, name) : nothing}
  </div>`;
}

/** @param {Blocked[]} blocked */
const blockedCount = ({ length }) => `${length} ${length === 1 ? "move" : "moves"} not allowed`;

/**
 * @param {FightView} fight
 * @param {boolean} crowded
 */
export function moveDock({ result, actors, targets, moves, blocked, notice, extras }, crowded) {
  const wideFirst = [...moves].sort((a, b) => Number(!a.split) - Number(!b.split));
  return html`<section class="dock" aria-label="Moves" tabindex="-1" data-focus-start>
    ${resultLines(result)}
    ${picker(actors, "Who acts", targets.length ? "Who" : "")}
    ${picker(targets, "Target", "On")}
    ${notice ? html`<p class="no-moves">${notice}</p>` : nothing}
    <div class="moves">${wideFirst.map((move) => moveTile(move, crowded))}</div>
    <div class="buttons extras">
      ${
        blocked.length
          ? html`<button type="button" class="btn quiet fold" aria-haspopup="dialog"
              @click=${openPanel("blocked")}>${blockedCount(blocked)}${icon("down")}</button>`
          : nothing
      }
      ${extras.map((extra) => button(extra, "btn quiet"))}
    </div>
  </section>`;
}

/** @param {Blocked} move */
function blockedMove({ label, reason, remedy, clause, allow }) {
  return html`<section class="blocked" aria-label=${label}>
    <div class="head"><h3>${label}</h3>${allow ? button(allow, "chip") : nothing}</div>
    <p>${reason}</p>
    ${remedy ? html`<p class="remedy">${icon("arrow")}<span>${remedy}</span></p>` : nothing}
    ${clause ? html`<details><summary>The rule${icon("down")}</summary>${titledClause(clause)}</details>` : nothing}
  </section>`;
}

/** @param {FightView} fight */
export function blockedPanel({ blocked }) {
  return { title: blockedCount(blocked), body: blocked.map(blockedMove) };
}
