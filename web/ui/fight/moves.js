/** Under the thumb: what just happened, who acts on whom, and every move with its chance. */
/** @import { Button, FightView, MoveView } from "../../generated/views" */
import { html, nothing } from "lit-html";
import captions from "../../generated/captions.json";
import { share } from "../directives.js";
import { icon } from "../icons.js";
import { button, chips, longestWord, resultLines, titledClause } from "../parts.js";
import { openPanel, press } from "../requests.js";
import { state, update } from "../state.js";

/** @typedef {FightView["blocked"][number]} Blocked */

/** About how many letters fit across a phone. */
const LETTERS_IN_A_ROW = 38;

/**
 * @param {Button} choice
 * @param {boolean} roomy Whether there is room for words beside the name.
 */
function segment(choice, roomy) {
  const { label, detail } = choice;
  const spelled = detail ? html`<small>${detail}</small>` : captions.acts;
  const ticked = detail ? html`${icon("check")}<span class="unseen">${detail}</span>` : nothing;
  return html`<button type="button" class="segment" aria-pressed=${Boolean(choice.on)}
    ?disabled=${choice.disabled} @click=${press(choice)}>
    ${label} ${roomy ? spelled : ticked}
  </button>`;
}

/**
 * A column's least width, in letters. Names wrap onto two lines if they then fit in one row.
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
 * @param {{label: string, lead: string}} caption
 * @param {boolean} paired There are two pickers, so each shows its leading word.
 */
function picker(choices, { label, lead }, paired) {
  if (!choices.length) return nothing;
  return html`<div class="picker" role="group" aria-label=${label}>
    ${paired ? html`<span class="lead" aria-hidden="true">${lead}</span>` : nothing}
    <div class="switch" ${share(columnLetters(choices))}>
      ${choices.map((choice) => segment(choice, !paired))}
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
    ${assumed ? html`<span class="unseen">${captions.on_assumed}</span>` : nothing}
  </button>`;
}

/**
 * When there are many moves, a tile hides its hint and options until it is unfolded.
 * @param {MoveView} move
 * @param {boolean} crowded
 */
function moveTile(move, crowded) {
  const { key, unfold: name, options, split, main } = move;
  const inUse = options.some((option) => option.on);
  const open = !crowded || inUse || state.unfolded === key;
  const unfold = html`<button type="button" class="unfold" aria-label=${name} aria-expanded=${open}
    ?disabled=${inUse} @click=${() => update({ unfolded: open ? "" : key })}>
    ${icon(options.length ? "options" : "down")}
  </button>`;
  return html`<div class="tile ${main ? "main" : ""} ${split ? "wide" : ""} ${open ? "" : "shut"}">
    ${moveButton(move)}${crowded ? unfold : nothing}${open ? chips(options, name) : nothing}
  </div>`;
}

/**
 * @param {FightView} fight
 * @param {boolean} crowded
 */
export function moveDock(fight, crowded) {
  const { result, actors, targets, moves, blocked, blocked_title, notice, extras } = fight;
  const wideFirst = [...moves].sort((a, b) => Number(!a.split) - Number(!b.split));
  return html`<section class="dock" aria-label="Moves" tabindex="-1" data-focus-start>
    ${resultLines(result)}
    ${picker(actors, captions.actors, targets.length > 0)}
    ${picker(targets, captions.targets, true)}
    ${notice ? html`<p class="no-moves">${notice}</p>` : nothing}
    <div class="moves">${wideFirst.map((move) => moveTile(move, crowded))}</div>
    <div class="buttons extras">${
      blocked.length
        ? html`<button type="button" class="btn quiet fold" aria-haspopup="dialog"
            @click=${openPanel("blocked")}>${blocked_title}${icon("down")}</button>`
        : nothing
    }${extras.map((extra) => button(extra, "btn quiet"))}</div>
  </section>`;
}

/** @param {Blocked} move */
function blockedMove({ label, reason, remedy, clause, allow }) {
  return html`<section class="blocked" aria-label=${label}>
    <div class="head"><h3>${label}</h3>${allow ? button(allow, "chip") : nothing}</div>
    <p>${reason}</p>
    ${remedy ? html`<p class="remedy">${icon("arrow")}<span>${remedy}</span></p>` : nothing}
    ${clause ? html`<details><summary>${captions.rule}${icon("down")}</summary>${titledClause(clause)}</details>` : nothing}
  </section>`;
}

/** @param {FightView} fight */
export function blockedPanel({ blocked, blocked_title }) {
  return { title: blocked_title, body: blocked.map(blockedMove) };
}
