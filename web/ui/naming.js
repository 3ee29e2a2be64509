/** A game picked while Python loads: the wait is spent naming the two fighters. */
/** @import { GameCard } from "../generated/views" */
import { html } from "lit-html";
import { loadProgress } from "./notices.js";
import { pageButton } from "./parts.js";
import { ask, openPanel, tap } from "./requests.js";
import { state, update } from "./state.js";

/** @type {GameCard} */
let picked;
/** @type {string[]} */
let names = [];
/** The user has begun naming, so the fight waits for them to start it. */
let touched = false;

/** @param {GameCard} game */
export const pickGame = (game) => (/** @type {Event} */ event) => {
  if (state.started) return tap(event, game.start.request);
  picked = game;
  names = [];
  touched = false;
  return openPanel("naming")(event);
};

function request() {
  const chosen = picked.names.map((ready, index) => names[index]?.trim() || ready);
  return { ...picked.start.request, names: chosen };
}

/** Called when Python is ready. */
export function startNamedFight() {
  if (state.panel === "naming" && !touched) ask(request());
}

/** @param {Event} event */
function start(event) {
  touched = true;
  tap(event, request());
}

/**
 * @param {string} ready
 * @param {number} index
 */
function nameField(ready, index) {
  return html`<div class="field wide">
    <label for="name-${index}">${index ? "Second fighter" : "First fighter"}</label>
    <input
      id="name-${index}"
      autocomplete="off"
      autocapitalize="words"
      enterkeyhint="go"
      placeholder=${ready}
      @focus=${() => {
        touched = true;
      }}
      @input=${(/** @type {{target: HTMLInputElement}} */ { target }) => {
        names[index] = target.value;
        update({ draft: names.some(Boolean) });
      }}
      @keydown=${(/** @type {KeyboardEvent} */ event) => event.key === "Enter" && start(event)}
    />
  </div>`;
}

export function namingPanel() {
  return {
    title: "Who is fighting?",
    subtitle: `${picked.title}. Name them now, or later.`,
    body: html`<div class="fields">${picked.names.map(nameField)}</div>
      <div class="foot">${loadProgress()}</div>`,
    footer: pageButton("Start the fight", undefined, start, "btn main"),
  };
}
