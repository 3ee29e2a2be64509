/** A link: as a code to scan, as text, and through the clipboard or the system's share sheet. */
/** @import { ShareBlock } from "../../generated/views" */
import { html, nothing } from "lit-html";
import { lazy } from "../directives.js";
import { copyLink, shareLink } from "../hand-over.js";
import { pageButton } from "../parts.js";

const qrCode = lazy(async () => (await import("./qr-code.js")).qrCode);

/** @param {string} fragment */
const address = (fragment) => `${location.origin}${location.pathname}#${fragment}`;

/** @param {ShareBlock} block */
export function shareBlock({ fragment, qr_fragment }) {
  return html`<div class="share">
    ${qr_fragment ? qrCode(address(qr_fragment)) : nothing}
    <input readonly aria-label="Link" .value=${address(fragment)}
      @focus=${(/** @type {{target: HTMLInputElement}} */ { target }) => target.select()} />
  </div>`;
}

/** @param {ShareBlock} block */
export function shareActions({ title, fragment }) {
  const url = address(fragment);
  const canShare = "share" in navigator;
  return [
    pageButton("Copy link", "copy", () => copyLink(url), canShare ? "btn" : "btn main"),
    canShare ? pageButton("Send", "share", () => shareLink(title, url), "btn main") : nothing,
  ];
}
