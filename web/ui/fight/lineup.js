/** The line-up: the party on the left, the foes on the right, and the holds between them. */
/** @import { FightView, HoldView } from "../../generated/views" */
/** @import { Column } from "./seating.js" */
import { html, nothing } from "lit-html";
import captions from "../../generated/captions.json";
import { variables } from "../directives.js";
import { glyph, icon } from "../icons.js";
import { press } from "../requests.js";
import { update } from "../state.js";
import { gap } from "./arrows.js";
import { clockCard, holdSentence } from "./position.js";
import { room } from "./room.js";
import { arrange, SIDES } from "./seating.js";
import { fighterTile } from "./tile.js";

/** The moment at which the reader asked to see everything. A pick or a move folds it again. */
let unfoldedAt = "";

/** @param {FightView} fight */
const moment = ({ id, revision, fighters }) =>
  `${id} ${revision} ${fighters.findIndex(({ acting }) => acting)}`;

/**
 * @param {string} caption
 * @param {number} count
 */
const counted = (caption, count) => caption.replace("{count}", String(count));

/**
 * @param {FightView} fight
 * @param {string} label
 * @param {string} [detail]
 */
function foldButton(fight, label, detail) {
  const open = unfoldedAt === moment(fight);
  const toggle = () => {
    unfoldedAt = open ? "" : moment(fight);
    update();
    queueMicrotask(() => {
      const next = document.querySelector(open ? ".folding" : ".fighter");
      if (next instanceof HTMLElement) next.focus();
    });
  };
  return html`<button type="button" class="folding" aria-expanded=${open} @click=${toggle}>
    <span class="words">${label}${detail ? html` <small>${detail}</small>` : nothing}</span>${icon("down")}
  </button>`;
}

/**
 * @param {FightView} fight
 * @param {Column} column
 * @param {(typeof SIDES)[number]} name
 */
function side(fight, column, name) {
  const { seated, folded, height, scale } = column;
  const inHolds = folded.filter((index) => fight.fighters[index].holds.length).length;
  const down = folded.filter((index) => fight.fighters[index].down).length;
  const detail = inHolds
    ? counted(captions.in_holds, inHolds)
    : down
      ? counted(captions.down, down)
      : "";
  return html`<div class="side ${name}" role="group" aria-label=${captions.sides[name]}
    ${variables({ height: `${height / room.zoom / 16}rem`, scale })}>
    ${seated.map((index) => fighterTile(fight.fighters[index], column))}
    ${folded.length ? foldButton(fight, counted(captions.more, folded.length), detail) : nothing}
  </div>`;
}

/** @param {HoldView} hold */
function holdRow(hold) {
  return html`<button type="button" class="hold" @click=${press({ request: hold.open })}>
    ${glyph(hold.glyph)}${holdSentence(hold)}
  </button>`;
}

/** @param {FightView} fight */
export function lineup(fight) {
  const unfolded = unfoldedAt === moment(fight);
  const layout = arrange(fight, unfolded);
  const { columns, clocks, moreClocks, sentences, moreHolds } = layout;
  const [party, foes] = SIDES.map((name, index) => side(fight, columns[index], name));
  const holds = moreHolds > 1 ? counted(captions.more_holds, moreHolds) : captions.one_more_hold;
  return html`<section class="situation ${unfolded ? "unfolded" : ""}" aria-label=${captions.lineup}>
    <div class="lineup">${party}${foes}${room.stacked ? nothing : gap(fight, layout)}</div>
    ${unfolded ? foldButton(fight, captions.fewer) : nothing}
    ${clocks.map(clockCard)}
    ${moreClocks ? foldButton(fight, counted(captions.more_clocks, moreClocks)) : nothing}
    ${sentences.map(holdRow)}
    ${moreHolds ? foldButton(fight, holds) : nothing}
  </section>`;
}
