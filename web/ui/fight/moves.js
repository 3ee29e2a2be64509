/** Under the thumb: who acts on whom, and their moves with the chance and result of each. */
/** @import { AdviceView, BlockedBlock, DockView, FightView, MoveView, MovesBlock } from "../../generated/views" */
import { html, nothing } from "lit-html";
import captions from "../../generated/captions.json";
import { adviceOn } from "../advice.js";
import { icon } from "../icons.js";
import { button, chips, sectionTitle, titledClause } from "../parts.js";
import { press, tap } from "../requests.js";
import { FITS } from "./room.js";

/**
 * @param {MoveView} move
 * @param {boolean} [best]
 * @param {string} [hint]
 */
function moveTile(move, best, hint) {
  const { key, label, chance, percent, does, assumed } = move;
  const figure = html`${chance}<small>${percent ? "%" : ""}${assumed ? "*" : ""}</small>`;
  return html`<button type="button" class="move ${best ? "best" : ""}" data-move=${key}
    @click=${press(move)}>
    <b class="label">${label}</b>
    <span class="chance ${percent ? "" : "word"}">${figure}</span>
    <span class="does">${does}</span>
    ${hint ? html`<span class="how">${hint}</span>` : nothing}
    ${assumed ? html`<span class="unseen">${captions.on_assumed}</span>` : nothing}
    ${best ? html`<span class="unseen">${captions.best_move}</span>` : nothing}
  </button>`;
}

/**
 * It names the best move wherever that has no tile on screen.
 * @param {DockView} dock
 * @param {AdviceView} [advice]
 */
function moreTile({ more, more_details, moves }, advice) {
  if (!more) return nothing;
  const open = (/** @type {Event} */ event) => {
    const tiles = [...document.querySelectorAll(".dock .move")];
    const shown = tiles.filter((tile) => tile.getClientRects().length).length;
    return tap(event, { ...more.request, shown });
  };
  const details = Object.entries({ ...FITS, wide: moves.length }).map(([size, fit]) => {
    const best = (advice?.tile ?? fit) >= fit && advice?.best;
    const usual = more_details[Math.min(fit, moves.length)];
    return html`<span class="does when-${size} ${best ? "overdrawn" : ""}">${usual}</span>
      ${best ? html`<span class="does when-${size} best">${best}</span>` : nothing}`;
  });
  return html`<button type="button" class="more-moves" aria-haspopup="dialog" @click=${open}>
    <b class="label">${more.label}</b>${details}
  </button>`;
}

/** @param {AdviceView} advice */
function aimChip({ label, note, working, request }) {
  return html`<button type="button" class="chip advice" aria-haspopup="dialog"
    ?data-working=${working} @click=${press({ request })}>
    <span class="words"><span>${label}</span> <small>${note}</small></span>${icon("down")}
  </button>`;
}

/**
 * @param {DockView} dock
 * @param {AdviceView} [advice]
 */
function actorRow({ actor, on, pick_target }, advice) {
  const target = pick_target
    ? html`<button type="button" class="chip aimed" aria-haspopup="dialog"
        @click=${press({ request: pick_target })}><span>${on}</span>${icon("down")}</button>`
    : html`<span class="aimed">${on}</span>`;
  return html`<div class="actor-row"><h2>${actor}</h2>${target}${advice ? aimChip(advice) : nothing}</div>`;
}

/** @param {FightView} fight */
export function moveDock({ dock }) {
  const { actor, openings, moves, notice } = dock;
  const advice = adviceOn(dock);
  return html`<section class="dock" aria-label="Moves" tabindex="-1" data-focus-start>
    ${actor ? actorRow(dock, advice) : nothing}
    ${openings.map((opening) => button(opening, "dock-opening"))}
    <div class="moves">
      ${notice ? html`<p class="no-moves">${notice}</p>` : nothing}
      ${moves.map((move, index) => moveTile(move, index === advice?.tile))}${moreTile(dock, advice)}
    </div>
  </section>`;
}

/** @param {MovesBlock} block */
export function movesBlock({ title, moves }) {
  return html`<div class="move-list">
    ${sectionTitle(title)}
    ${moves.map(
      ({ move, best, hint, options, options_label }) =>
        html`<div class="listed-move ${options.length ? "with-options" : ""}">
          ${moveTile(move, best, hint)}${chips(options, options_label)}
        </div>`,
    )}
  </div>`;
}

/** @param {BlockedBlock["moves"][number]} move */
function blockedMove({ label, reason, remedy, clause, allow }) {
  return html`<section class="blocked" aria-label=${label}>
    <div class="head"><h4>${label}</h4>${allow ? button(allow, "chip") : nothing}</div>
    <p>${reason}</p>
    ${remedy ? html`<p class="remedy">${icon("arrow")}<span>${remedy}</span></p>` : nothing}
    ${clause ? html`<details><summary>${captions.rule}${icon("down")}</summary>${titledClause(clause)}</details>` : nothing}
  </section>`;
}

/** @param {BlockedBlock} block */
export function blockedBlock({ title, moves }) {
  return html`<div class="move-list">${sectionTitle(title)}${moves.map(blockedMove)}</div>`;
}
