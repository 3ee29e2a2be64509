/** The whole page: a screen, the dialog over it, the bar under both, and any notices. */
/** @import { View } from "../generated/views" */
import { html, nothing, render } from "lit-html";
import welcome from "../generated/welcome.json";
import { markBusy } from "./busy.js";
import { openDialog } from "./dialogs/frame.js";
import { measureRoom } from "./fight/room.js";
import { bar, fightScreen } from "./fight/screen.js";
import { announce, manageFocus } from "./focus.js";
import { homeScreen, openingScreen } from "./home.js";
import { banners, toast } from "./notices.js";
import { state } from "./state.js";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
let page = document.createElement("div");

function screen() {
  const { fight, home } = state.view;
  if (state.openingLink) return openingScreen();
  if (fight) return fightScreen(fight);
  return home ? homeScreen(home) : nothing;
}

function layout() {
  // Left out, not covered: a player can then neither see the fight nor reach it.
  if (state.dialog?.handed_over !== undefined) {
    return html`<main class="stage handed-over">${openDialog()}</main>`;
  }
  const covered = Boolean(state.dialog || state.panel);
  const fight = state.openingLink ? undefined : state.view.fight;
  return html`
    ${banners()}
    <div class="stage">
      <div class="screen ${fight && !fight.prompt ? "with-lineup" : ""}" ?inert=${covered}>${screen()}</div>
      ${covered ? openDialog() : toast()}
    </div>
    ${fight ? bar(fight) : nothing}
  `;
}

export function paint() {
  const focused = document.activeElement;
  render(layout(), page);
  markBusy();
  measureRoom();
  manageFocus(focused);
  announce();
}

/** @param {View} view */
function paintAfresh(view) {
  page = Object.assign(document.createElement("div"), { className: "page" });
  root.replaceChildren(page);
  state.view = view;
  paint();
}

/**
 * @param {View | undefined} stored
 * @returns {boolean} Whether the stored View could be drawn. An older release's may not fit.
 */
export function paintFirst(stored) {
  try {
    if (stored) {
      paintAfresh(stored);
      return true;
    }
  } catch {
    // Python's first answer replaces it.
  }
  paintAfresh(/** @type {View} */ (welcome));
  return false;
}
