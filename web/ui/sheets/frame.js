/** The sheet that slides over a screen, whether Python or the page fills it. */
/** @import { Sheet } from "../../generated/views" */
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { blockedPanel } from "../fight/moves.js";
import { whyPanel } from "../fight/prompt.js";
import { namingPanel } from "../naming.js";
import { messageNotice } from "../notices.js";
import { button, iconButton } from "../parts.js";
import { closeSheet, sheetFields } from "../requests.js";
import { state } from "../state.js";
import { block, blockActions } from "./blocks.js";
import { installPanel, menuPanel } from "./menu.js";

/**
 * @typedef {object} Contents
 * @property {string} title
 * @property {string} [subtitle]
 * @property {unknown} [aside]
 * @property {unknown} body
 * @property {unknown} [footer]
 * @property {boolean} [tall] Its contents change while it is open, so its height must not.
 */

/**
 * @param {Sheet} sheet
 * @returns {Contents}
 */
function fromPython({ title, subtitle, blocks, footer }) {
  return {
    title,
    subtitle,
    body: blocks.map(block),
    footer: [blocks.map(blockActions), footer.map((item) => button(item))],
    tall: blocks.some(({ kind }) => ["rules", "chart", "progress"].includes(kind)),
  };
}

/** @returns {Contents} */
function contents() {
  const { sheet, panel, view } = state;
  if (sheet) return fromPython(sheet);
  if (panel === "naming") return namingPanel();
  if (panel === "install") return installPanel();
  if (panel === "why" && view.fight?.prompt) return whyPanel(view.fight.prompt);
  if (panel === "blocked" && view.fight) return blockedPanel(view.fight);
  return menuPanel(view.fight?.menu ?? []);
}

/**
 * A stray tap beside a form must not throw away what was typed.
 * @param {Event} event
 */
function closeUnlessEdited(event) {
  if (!state.sheet || !Object.keys(state.edits).length) closeSheet(event);
}

export function openSheet() {
  const { title, subtitle, aside, body, footer, tall } = contents();
  const { message } = state;
  const besideField = sheetFields().some((field) => field.id === message?.field);
  return html`<div class="overlay">
    <div class="scrim" @click=${closeUnlessEdited}></div>
    ${keyed(
      state.sheet?.id ?? state.panel,
      html`<div class="sheet ${tall ? "tall" : ""}" role="dialog" aria-labelledby="sheet-title">
        <div class="sheet-head">
          <div class="titles">
            <h2 id="sheet-title" tabindex="-1">${title}</h2>
            ${subtitle ? html`<p class="sub">${subtitle}</p>` : nothing}
          </div>
          ${aside}${iconButton("Close", "cross", closeSheet)}
        </div>
        <div class="sheet-body" tabindex="0">${body}</div>
        ${message && !besideField ? messageNotice(message) : nothing}
        <div class="sheet-foot buttons">${footer}</div>
      </div>`,
    )}
  </div>`;
}
