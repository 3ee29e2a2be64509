/** Ways for text to leave the page: a file, the clipboard, the system's share sheet. */
/** @import { Download } from "../generated/views" */
import { installedOnIos } from "../platform/pwa.js";
import { complain, inform } from "./messages.js";
import { askUser } from "./question.js";

const DOWNLOAD_MS = 60_000;

/** @param {Download} download */
export function saveFile({ name, text }) {
  const file = new File([text], name, { type: "application/json" });
  if (installedOnIos && navigator.canShare?.({ files: [file] })) return shareFile(file);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(URL.revokeObjectURL, DOWNLOAD_MS, link.href);
}

/**
 * The share sheet opens only just after a tap, so a file that was slow to make needs another.
 * @param {File} file
 */
async function shareFile(file, again = false) {
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    const cause = error instanceof DOMException ? error.name : "";
    if (cause === "NotAllowedError" && !again) {
      const question = { text: "Your file is ready.", yes: "Save it", no: "Cancel" };
      askUser(question, () => shareFile(file, true));
    } else if (cause === "AbortError") complain("The file was not saved.");
    else complain("The share sheet did not open, so the file was not saved.");
  }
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
