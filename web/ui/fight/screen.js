/** The fight's frame: its header, the line-up, either the moves or a prompt, and the bar. */
/** @import { FightView } from "../../generated/views" */
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import captions from "../../generated/captions.json";
import { loadProgress } from "../notices.js";
import { button, iconButton } from "../parts.js";
import { openPanel, press } from "../requests.js";
import { lineup } from "./lineup.js";
import { moveDock } from "./moves.js";
import { promptScreen } from "./prompt.js";
import { room } from "./room.js";
import { widthOf } from "./ruler.js";

/** @param {FightView} fight */
function header({ title, subtitle, prompt, initiative, forecast, add }) {
  return html`<header class="top ${prompt ? "" : "with-tabs"}">
    <div class="titles">
      <h1>${prompt ? prompt.move : title}</h1>
      <span class="sub">${prompt ? title : subtitle}</span>
    </div>
    ${
      prompt
        ? iconButton(prompt.correct.label, prompt.correct.icon, press(prompt.correct))
        : html`${button(initiative, "tab")}${button(forecast, "tab")}
          ${iconButton(add.label, "join", press(add), add.disabled)}`
    }
    ${iconButton("Menu", "menu", openPanel("menu"))}
    ${prompt ? iconButton(prompt.cancel.label, "cross", press(prompt.cancel), prompt.cancel.disabled) : nothing}
    ${loadProgress()}
  </header>`;
}

/**
 * It always takes two lines, so that a result moves no tile.
 * @param {string[]} result
 */
function lastResult([outcome, ...rest]) {
  if (!outcome)
    return html`<div class="last"><p class="first-steps">${captions.how_to_pick}</p></div>`;
  // The rest runs on after an outcome that wraps, so that an ellipsis falls in what it cuts.
  const wraps = widthOf(outcome, 13 * room.zoom) > room.width - 10;
  return html`<div class="last ${wraps ? "wraps" : ""}">
    <p><b>${outcome}</b>${rest.length ? ` ${rest.join(" ")}` : nothing}</p>
  </div>`;
}

/** @param {FightView} fight */
function liveLog({ recent }) {
  if (!room.tablet || !recent.length) return nothing;
  return html`<ol class="live-log" aria-label=${captions.recent} tabindex="0">
    ${recent.map(({ title, text }) => html`<li><b>${title}</b> <span>${text}</span></li>`)}
  </ol>`;
}

/** @param {FightView} fight */
const board = (fight) => html`<div class="board">${lineup(fight)}${liveLog(fight)}</div>`;

/** @param {FightView} fight */
function body(fight) {
  const { prompt } = fight;
  if (!prompt) {
    return html`<main class="fight">
      ${board(fight)}
      <div class="play">${lastResult(fight.result)}${moveDock(fight)}</div>
    </main>`;
  }
  return html`<div class="rolling">
    ${room.tablet ? html`<aside aria-label=${captions.board}>${board(fight)}</aside>` : nothing}
    ${keyed(prompt.key, promptScreen(fight, prompt))}
  </div>`;
}

/** @param {FightView} fight */
export const fightScreen = (fight) => html`${header(fight)}${body(fight)}`;

/** @param {FightView} fight */
export function bar({ undo, redo, next, log, share }) {
  return html`<nav class="bar" aria-label="Fight">
    ${button({ icon: "undo", ...undo }, "undo")}
    ${redo ? iconButton(redo.label, "redo", press(redo), redo.disabled) : nothing}
    ${button(log, "tab")}${button(share, "tab")}${button(next, "next")}
  </nav>`;
}
