/** A player's card: what is in force, each move with its rolls, and a fold for the forbidden. */
/** @import { CardBlock, CardMoveView, CardRollView } from "../../generated/views" */
import { html, nothing } from "lit-html";
import { icon } from "../icons.js";

/** @param {string} name @param {string} words */
const line = (name, words) => (words ? html`<p class=${name}>${words}</p>` : nothing);

/** @param {CardRollView} roll @param {string} then */
const laterRoll = ({ figure, does, sum }, then) =>
  html`<div class="later">
    <b class="dice"><small>${then}</small> ${figure}</b>${line("effect", does)}${line("made-of", sum)}
  </div>`;

/** @param {CardMoveView} move @param {string} then */
function moveRow({ label, does, rolls, chance, advised }, then) {
  const [first, ...later] = rolls;
  return html`<li class=${advised ? "advised" : ""}>
    <div class="first">
      <h3>${label}${chance ? html` <span class="odds">${chance}</span>` : nothing}</h3>
      ${first ? html`<b class="dice">${first.figure}</b>` : nothing}
    </div>
    ${line("effect", [first?.does, does].filter(Boolean).join(" "))}
    ${line("made-of", first?.sum ?? "")}${later.map((roll) => laterRoll(roll, then))}
  </li>`;
}

/** @param {CardBlock} card */
export function cardBlock({ in_force, advice, note, moves, then, forbidden_title, forbidden }) {
  return html`<div class="player-card">
    ${in_force.length ? html`<div class="in-force">${in_force.map((each) => line("", each))}</div>` : nothing}
    ${line("counsel", advice)}${line("effect proviso", note)}
    ${moves.length ? html`<ul class="can">${moves.map((move) => moveRow(move, then))}</ul>` : nothing}
    ${
      forbidden.length
        ? html`<details class="folded">
          <summary><span>${forbidden_title}</span>${icon("down")}</summary>
          <ul>${forbidden.map(({ label, reason }) => html`<li><h3>${label}</h3>${line("effect", reason)}</li>`)}</ul>
        </details>`
        : nothing
    }
  </div>`;
}
