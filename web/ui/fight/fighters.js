/** The state of the fight: fighters, holds, figures after penalties, and clocks. */
/** @import { Card, Clock, FightView, HoldView } from "../../generated/views" */
import { html, nothing, svg } from "lit-html";
import captions from "../../generated/captions.json";
import { share } from "../directives.js";
import { glyph, icon } from "../icons.js";
import { button, table } from "../parts.js";
import { press } from "../requests.js";
import { pileDiagram } from "./pile.js";

/** A ring with more segments than this is drawn as one arc. */
const RING_SEGMENTS = 12;

/** @param {Card} card */
function fighterCard(card) {
  const { health } = card;
  return html`<button type="button" class="fighter card ${card.acting ? "acting" : ""}"
    @click=${press({ request: card.open })}>
    <span class="avatar" aria-hidden="true">${card.initial}</span>
    <span class="who">
      <b class="name">${card.name}</b>
      <span class="badges">
        ${card.tags.map((tag) => html`<span class="badge">${tag}</span> `)}
        ${card.acted ? html`<span class="badge plain">${icon("check")}${captions.acted}</span>` : nothing}
      </span>
      <span class="sub">
        ${card.summary}${card.assumed ? html` <span class="assumed">*${captions.assumed}</span>` : nothing}
      </span>
    </span>
    ${
      health
        ? html`<span class="health">
            <span><b>${health.figure}</b> ${health.rest}</span>
            ${health.share === undefined ? nothing : html`<span class="meter" ${share(health.share)}></span>`}
          </span>`
        : nothing
    }
  </button>`;
}

/** @param {HoldView} hold */
export function holdSentence({ text, level, detail }) {
  return html`<span class="sentence">
    ${text} <b class="hot">${level}</b>${detail ? html` <small>${detail}</small>` : nothing}
  </span>`;
}

/**
 * @param {HoldView} hold
 * @param {boolean} brief There is no room for the ladder of levels.
 */
function tether(hold, brief) {
  return html`<div class="hold ${hold.holder > hold.held ? "upward" : ""} ${brief ? "brief" : ""}">
    <span class="tether">${glyph(hold.glyph)}</span>
    ${
      brief
        ? html`<button type="button" @click=${press({ request: hold.open })}>${holdSentence(hold)}</button>`
        : html`${holdSentence(hold)}
          <div class="ladder" role="group" aria-label=${captions.set_hold}>
            ${hold.ladder.map((step) => button(step, "step"))}
          </div>`
    }
  </div>`;
}

/**
 * @param {FightView} fight
 * @param {boolean} [brief]
 */
export function duel({ fighters: [first, second], holds }, brief = false) {
  return html`<div class="duel">
    ${fighterCard(first)}
    ${holds.length ? holds.map((hold) => tether(hold, brief)) : html`<p class="apart">${captions.no_hold}</p>`}
    ${fighterCard(second)}
  </div>`;
}

/** @param {HoldView} hold */
function holdRow(hold) {
  return html`<li>
    <button type="button" class="row" @click=${press({ request: hold.open })}>
      ${glyph(hold.glyph)}${holdSentence(hold)}
    </button>
  </li>`;
}

/**
 * @param {FightView} fight
 * @param {unknown} clocks
 */
function crowd({ fighters, holds, diagram }, clocks) {
  const rows = holds.length ? html`<ul class="list holds">${holds.map(holdRow)}</ul>` : nothing;
  const cards = html`<div class="crowd">${fighters.map(fighterCard)}</div>`;
  return diagram ? [pileDiagram(diagram, fighters), clocks, cards, rows] : [rows, clocks, cards];
}

/** @param {Clock} clock */
export function clockCard({ title, detail, left, period }) {
  const parts = Math.max(period, left, 1);
  const gap = parts > 1 && parts <= RING_SEGMENTS ? parts / 40 : 0;
  const arcs = gap
    ? Array.from({ length: parts }, (_, index) => [index, 1 - gap, index >= parts - left])
    : [
        [0, parts, false],
        [parts - left, left, true],
      ];
  return html`<div class="clock card">
    <svg viewBox="0 0 42 42" aria-hidden="true">
      ${arcs.map(
        ([from, length, lit]) => svg`<circle class=${lit ? "lit" : ""} cx="21" cy="21" r="18"
          pathLength=${parts} stroke-dasharray="0 ${from} ${length} ${parts}"
          transform="rotate(-85 21 21)" />`,
      )}
      <text x="21" y="27">${left}</text>
    </svg>
    <p><b>${title}</b><span class="sub">${detail}</span></p>
  </div>`;
}

/**
 * @param {FightView} fight
 * @param {boolean} crowded
 */
export function situation(fight, crowded) {
  const clocks = fight.clocks.map(clockCard);
  return html`<section class="situation" aria-label="Fighters">
    ${fight.fighters.length === 2 ? [duel(fight, crowded), clocks] : crowd(fight, clocks)}
    ${fight.abilities ? html`<div class="card figures">${table(fight.abilities)}</div>` : nothing}
  </section>`;
}
