/** Ways for text to leave the page: a file, the clipboard, the system's share sheet. */
/** @import { Download } from "../generated/views" */
import { complain, inform } from "./messages.js";

const DOWNLOAD_MS = 60_000;

/** @param {Download} download */
export function saveFile({ name, text }) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = name;
  link.click();
  setTimeout(URL.revokeObjectURL, DOWNLOAD_MS, link.href);
}

/**
 * @param {string} text
 * @param {string} confirmation
 */
export async function copyText(text, confirmation) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copyBySelection(text)) return complain("This browser does not let Clinch copy text.");
  }
  inform(confirmation);
}

export const copyLink = (/** @type {string} */ url) => copyText(url, "Link copied.");

/**
 * A page served over plain HTTP has no clipboard API.
 * @param {string} text
 */
function copyBySelection(text) {
  const focused = document.activeElement;
  const area = Object.assign(document.createElement("textarea"), {
    value: text,
    readOnly: true,
    className: "unseen",
  });
  document.body.append(area);
  area.select();
  const copied = document.execCommand("copy");
  area.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

/**
 * @param {string} title
 * @param {string} url
 */
export async function shareLink(title, url) {
  try {
    await navigator.share({ title, url });
  } catch (error) {
    const cancelled = error instanceof DOMException && error.name === "AbortError";
    if (!cancelled) await copyLink(url);
  }
}
