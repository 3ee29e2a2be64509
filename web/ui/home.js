/** The first screen: pick a game, or go back to a fight. */
/** @import { GameCard, HomeView } from "../generated/views" */
import { html, nothing } from "lit-html";
import { logo } from "./icons.js";
import { pickGame } from "./naming.js";
import { installOffer, loadProgress, offlineStatus } from "./notices.js";
import { button, list, pageButton } from "./parts.js";

/** @param {string} tagline */
function brand(tagline) {
  return html`<div class="brand">
    <h1 tabindex="-1" data-focus-start>${logo}Clinch</h1>
    <p>${tagline}</p>
  </div>`;
}

/** @param {GameCard} game */
function gameCard(game) {
  return html`<section class="game card" aria-label=${game.title}>
    <h2>${game.title}</h2>
    <p class="sub">${game.blurb}</p>
    <div class="buttons">
      ${pageButton(game.start.label, game.start.icon, pickGame(game), "btn main")}
      ${button(game.sample)}
    </div>
  </section>`;
}

/** @param {HomeView} home */
export function homeScreen({ tagline, games, fights, actions }) {
  return html`<main class="home">
    ${brand(tagline)}
    <div class="games">${games.map(gameCard)}</div>
    ${fights.length ? html`<section><h2 class="section">Carry on</h2>${list(fights)}</section>` : nothing}
    <div class="buttons actions">
      ${actions.map((action) => button(action, "btn quiet"))}${installOffer("btn quiet")}
    </div>
    <div class="foot">${loadProgress()}${offlineStatus()}</div>
  </main>`;
}

export function openingScreen() {
  return html`<main class="home opening">${brand("Opening the link…")}${loadProgress()}</main>`;
}
