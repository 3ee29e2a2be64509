/** The fight's menu, with the page's own items, and the steps to install on iOS. */
/** @import { Button } from "../../generated/views" */
import { html, nothing } from "lit-html";
import { applyUpdate } from "../../platform/pwa.js";
import { icon } from "../icons.js";
import { installOffer, offlineStatus } from "../notices.js";
import { list, pageButton } from "../parts.js";
import { state } from "../state.js";

/** @param {Button[]} items */
export function menuPanel(items) {
  const own = [
    state.platform.updateReady && pageButton("Update Clinch", "update", () => applyUpdate(), "row"),
    installOffer("row"),
  ].filter(Boolean);
  return {
    title: "Menu",
    body: html`<div class="menu">${list(items)}</div>
    ${own.length ? html`<ul class="list">${own.map((item) => html`<li>${item}</li>`)}</ul>` : nothing}
    ${offlineStatus()}`,
  };
}

export function installPanel() {
  const note =
    "The installed app keeps its own fights. To bring one over, copy its link here and use “Paste link” there.";
  return {
    title: "Install Clinch",
    subtitle: "It then opens like any app, and Safari no longer clears its fights.",
    body: html`<ol class="steps">
        <li>In Safari, tap <b>Share</b> ${icon("share")}</li>
        <li>Choose <b>Add to Home Screen</b></li>
        <li>Tap <b>Add</b></li>
        <li>Open the new app once while online, and wait for <b>Ready offline</b></li>
      </ol>
      <p class="text note">${note}</p>`,
  };
}
