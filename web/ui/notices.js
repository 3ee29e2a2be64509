/** What the page says about itself: loading, failures, storage, updates, and messages. */
/** @import { Message } from "../generated/views" */
import { html, nothing } from "lit-html";
import { cancel, retry } from "../bridge.js";
import { applyUpdate, install } from "../platform/pwa.js";
import { icon } from "./icons.js";
import { inform, showMessage } from "./messages.js";
import { button, iconButton, pageButton, progressBar } from "./parts.js";
import { openPanel, press } from "./requests.js";
import { state, update } from "./state.js";
import { firstTime } from "./stored-view.js";
import { leaveForm } from "./typing.js";

/** @type {Record<string, string>} */
const STORAGE_WARNINGS = {
  full: "Storage is full, so changes are not being saved.",
  blocked: "This tab cannot use the browser's storage, so nothing is being saved.",
};

export const banners = () => html`${standingNotices()}${longWork()}`;

/** It floats, so that nothing moves under a finger when it comes or goes. */
function longWork() {
  const { work } = state.engine;
  if (!work || !state.started || !(work.label || state.taps) || state.dialog?.poll) return nothing;
  const doing = work.label || "Working";
  return html`<aside class="toast working" aria-label="Progress">
    <div class="notice">
      ${icon("clock")}
      <p role="status">${doing}…</p>
      ${work.cancellable && state.taps ? pageButton("Cancel", undefined, cancel, "chip") : nothing}
      ${progressBar(doing, work.progress)}
    </div>
  </aside>`;
}

function standingNotices() {
  const { engine, platform } = state;
  const warning = STORAGE_WARNINGS[engine.storage];
  const offerUpdate = platform.updateReady && !state.updateDeclined;
  if (engine.phase !== "failed" && !warning && !offerUpdate) return nothing;
  return html`<aside class="banners" aria-label="Notices">
    ${engine.phase === "failed" ? failure() : nothing}
    ${warning ? storageWarning(warning) : nothing}
    ${offerUpdate ? updateOffer() : nothing}
  </aside>`;
}

function failure() {
  return html`<div class="notice error" role="alert">
    ${icon("warning")}
    <p><b>Clinch could not start.</b> ${state.engine.error}</p>
    ${pageButton("Retry", undefined, () => retry(), "chip")}
  </div>`;
}

/** @param {string} warning */
function storageWarning(warning) {
  return html`<div class="notice error" role="alert">
    ${icon("warning")}
    <p>${warning}</p>
    ${pageButton("Export", undefined, press({ request: { do: "export" } }), "chip")}
  </div>`;
}

function updateOffer() {
  return html`<div class="notice">
    ${icon("update")}
    <p>A new version is ready.</p>
    ${pageButton("Update", undefined, () => leaveForm(applyUpdate), "chip")}
    ${iconButton("Update later", "cross", () => update({ updateDeclined: true }))}
  </div>`;
}

/** @param {Message} message */
export function messageNotice({ tone, text, action }) {
  const failed = tone === "error";
  return html`<div class="notice message ${tone}" role=${failed ? "alert" : nothing}>
    ${icon(failed ? "warning" : "check")}
    <p>${text}</p>
    ${action ? button(action, "chip") : nothing}
    ${iconButton("Dismiss", "cross", () => showMessage(undefined))}
  </div>`;
}

export function toast() {
  const tapWaits = state.engine.phase === "loading" && state.taps > 0 && !state.openingLink;
  if (!state.message && !tapWaits) return nothing;
  return html`<aside class="toast" aria-label="Message">
    ${
      state.message
        ? messageNotice(state.message)
        : html`<div class="notice" role="status">
            ${icon("clock")}<p>Starting up. Your tap will count in a moment.</p>
          </div>`
    }
  </aside>`;
}

export function loadProgress() {
  const { phase, work } = state.engine;
  const { label, progress } = work?.label ? work : state.engine;
  if (state.started || phase === "failed") return nothing;
  const doing = label || "Loading the rules";
  return html`<div class="loading">${progressBar(doing, progress)}<p>${doing}</p></div>`;
}

export function announceOffline() {
  if (!state.message && firstTime("offline")) inform("Ready offline: Clinch now needs no signal.");
}

/** @param {string} look */
export function installOffer(look) {
  const { canInstall, iosInstallSteps, installed } = state.platform;
  if (installed || !(canInstall || iosInstallSteps)) return undefined;
  const begin = canInstall ? () => install() : openPanel("install");
  return pageButton("Install Clinch", "install", begin, look);
}

export function offlineStatus() {
  if (!state.platform.offlineReady) return nothing;
  return html`<p class="status">${icon("offline")}Ready offline</p>`;
}
