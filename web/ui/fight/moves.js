/** Under the thumb: what just happened, who acts on whom, and every move with its chance. */
/** @import { Button, FightView, MoveView } from "../../generated/views" */
import { html, nothing } from "lit-html";
import { icon } from "../icons.js";
import { button, chips, titledClause } from "../parts.js";
import { openPanel, press } from "../requests.js";

/** @typedef {FightView["blocked"][number]} Blocked */

/**
 * @param {Button[]} choices
 * @param {string} label
 * @param {string} lead The word before the choices, where two pickers must be told apart.
 */
function picker(choices, label, lead) {
  if (!choices.length) return nothing;
  return html`<div class="picker" role="group" aria-label=${label}>
    ${lead ? html`<span class="lead" aria-hidden="true">${lead}</span>` : nothing}
    <div class="switch">${choices.map((choice) => button(choice, "segment"))}</div>
  </div>`;
}

/** @param {MoveView} move */
function moveTile(move) {
  return html`<div class="tile ${move.main ? "main" : ""}">
    <button type="button" class="move" @click=${press(move)}>
      <b class="label">${move.label}</b>
      <span class="hint">${move.hint}</span>
      <span class="chance ${move.percent ? "" : "word"}">
        ${move.assumed && move.percent ? html`<small title="On assumed numbers">~</small>` : nothing}${move.chance}${move.percent ? html`<small>%</small>` : nothing}
      </span>
      <span class="needs">${move.needs}</span>
      ${move.split ? html`<span class="split">${move.split}</span>` : nothing}
      ${move.assumed ? html`<span class="unseen">on assumed numbers</span>` : nothing}
    </button>
    ${chips(move.options, `${move.label} options`)}
  </div>`;
}

/** @param {Blocked[]} blocked */
const blockedCount = ({ length }) => `${length} ${length === 1 ? "move" : "moves"} not allowed`;

/** @param {FightView} fight */
export function moveDock({ result, actors, targets, moves, blocked, notice, extras }) {
  return html`<section class="dock" aria-label="Moves" tabindex="-1" data-focus-start>
    ${result.length ? html`<p class="result" tabindex="0">${result.join(" ")}</p>` : nothing}
    ${picker(actors, "Who acts", targets.length ? "Who" : "")}
    ${picker(targets, "Target", "On")}
    ${notice ? html`<p class="no-moves">${notice}</p>` : nothing}
    <div class="moves">${moves.map(moveTile)}</div>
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
