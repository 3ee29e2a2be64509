/** The fight's frame: its header, either the moves or a prompt, and the bar. */
/** @import { FightView } from "../../generated/views" */
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { loadProgress } from "../notices.js";
import { button, iconButton } from "../parts.js";
import { openPanel, press } from "../requests.js";
import { situation } from "./fighters.js";
import { moveDock } from "./moves.js";
import { promptScreen } from "./prompt.js";

/** More moves than this need smaller tiles, and leave less room for the fighters. */
const ROOMY_MOVES = 4;

/** @param {FightView} fight */
function header({ title, subtitle, prompt, forecast, add }) {
  return html`<header class="top">
    <div class="titles">
      <h1>${prompt ? prompt.move : title}</h1>
      <span class="sub">${prompt ? title : subtitle}</span>
    </div>
    ${
      prompt
        ? iconButton(prompt.correct.label, prompt.correct.icon, press(prompt.correct))
        : html`${button({ icon: "forecast", ...forecast }, "tool")}
          ${iconButton(add.label, "join", press(add), add.disabled)}`
    }
    ${iconButton("Menu", "menu", openPanel("menu"))}
    ${prompt ? iconButton(prompt.cancel.label, "cross", press(prompt.cancel), prompt.cancel.disabled) : nothing}
    ${loadProgress()}
  </header>`;
}

/** @param {FightView} fight */
export function fightScreen(fight) {
  const { prompt } = fight;
  const crowded = fight.moves.length > ROOMY_MOVES;
  const tight = crowded || fight.abilities || fight.fighters.length > 2;
  return html`${header(fight)}
  ${
    prompt
      ? keyed(prompt.key, promptScreen(fight, prompt))
      : html`<main class="fight ${crowded ? "crowded" : ""} ${tight ? "tight" : ""}">
          ${situation(fight, crowded)}${moveDock(fight, crowded)}
        </main>`
  }`;
}

/** @param {FightView} fight */
export function bar({ undo, redo, next_round, log, share }) {
  return html`<nav class="bar" aria-label="Fight">
    ${button({ icon: "undo", ...undo }, "undo")}
    ${redo ? iconButton(redo.label, "redo", press(redo), redo.disabled) : nothing}
    ${button({ icon: "next", ...next_round }, "tab next")}
    ${button({ icon: "log", ...log }, "tab")}
    ${button({ icon: "share", ...share }, "tab")}
  </nav>`;
}
