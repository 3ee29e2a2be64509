/** Sends requests to Python, one at a time, and puts each reply on screen. */
/** @import { Button, Reply, View } from "../generated/views" */
/** @import { Panel } from "./state.js" */
import { send } from "../bridge.js";
import { markBusy } from "./busy.js";
import { room } from "./fight/room.js";
import { saveFile } from "./hand-over.js";
import { complain, inform, showMessage } from "./messages.js";
import { state, update } from "./state.js";
import { storeView } from "./stored-view.js";
import { shieldTap } from "./tap-shield.js";
import { dialogFields, edited, fieldValue, hasTyping, leaveForm } from "./typing.js";

/** @typedef {Record<string, unknown>} Request */
/**
 * @typedef {object} AskOptions
 * @property {boolean} [quiet] Not the user's doing, so it leaves dialogs and messages alone.
 * @property {boolean} [ofDialog] Sent by the open dialog, which the reply must not reopen.
 */

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** @type {Map<string, Promise<void>>} */
const unanswered = new Map();
let dialogsClosed = 0;
let tilesAsked = 0;

function onScreen() {
  const { fight } = state.view;
  return fight ? { fight: fight.id, revision: fight.revision } : {};
}

/**
 * @param {Request} request
 * @param {AskOptions} [options]
 * @returns {Promise<void>}
 */
export function ask(request, options = {}) {
  const key = JSON.stringify(request);
  const repeated = options.quiet || options.ofDialog ? undefined : unanswered.get(key);
  if (repeated) return repeated;

  // A field's change may alter the fight just before Save, so a dialog sends the latest revision.
  const seen = state.dialog || options.quiet ? undefined : onScreen();
  const [closedBefore, dialogBefore] = [dialogsClosed, state.dialog?.id];
  const taps = options.quiet ? 0 : 1;
  Object.assign(state, { waiting: state.waiting + 1, taps: state.taps + taps });
  // A paint would hold the request up, and shows nothing new unless the tap has to wait.
  if (state.engine.phase === "ready" && !state.engine.work) markBusy();
  else update();

  const answered = queue.then(async () => {
    try {
      tilesAsked = room.tiles;
      const reply = await send({ ...(seen ?? onScreen()), ...request, tiles: tilesAsked });
      if (options.quiet && !options.ofDialog) closeOutdatedDialog(reply.view);
      showView(reply.view);
      const sameDialog = options.ofDialog || (dialogBefore && reply.dialog?.id === dialogBefore);
      const abandoned = sameDialog && closedBefore !== dialogsClosed;
      if (!abandoned) showDialog(reply, request, options);
      if (reply.message || !options.quiet) showMessage(reply.message);
      if (reply.download) saveFile(reply.download);
    } catch (error) {
      complain(`That did not go through. ${error instanceof Error ? error.message : error}`);
    }
    unanswered.delete(key);
    update({ waiting: state.waiting - 1, taps: state.taps - taps });
  });
  unanswered.set(key, answered);
  queue = answered;
  return answered;
}

/**
 * Saving a form that was opened before another tab changed the fight would undo that change.
 * @param {View} view
 */
function closeOutdatedDialog({ fight }) {
  if (!dialogFields().length || fight?.revision === state.view.fight?.revision) return;
  const close = () => {
    update({ dialog: undefined });
    inform("This fight has changed in another tab.");
  };
  const warning = "This fight has changed in another tab, and saving this form may undo that.";
  leaveForm(close, `${warning} Discard what you typed?`);
}

/** @param {View} view */
function showView(view) {
  if (view.fight?.prompt?.key !== state.view.fight?.prompt?.key) {
    update({ keypad: "entry", typed: "" });
    if (state.panel === "why") update({ panel: undefined });
  }
  update({ view, started: true });
  setTimeout(storeView, 0, view);
}

/**
 * @param {Reply} reply
 * @param {Request} request
 * @param {AskOptions} options
 */
function showDialog({ dialog, stay, message }, request, options) {
  const refused = message?.tone === "error";
  const sent = /** @type {Record<string, unknown>} */ (request.values ?? {});
  if (!dialog) {
    const keepsNames = refused && state.panel === "naming";
    const inBackground = options.quiet && !options.ofDialog;
    if (stay || keepsNames || inBackground) return;
  }
  if (dialog && dialog.id === state.dialog?.id) {
    // Python shows a live form's values back without saving them.
    const draft = dialog.draft || (options.ofDialog ? hasTyping() : state.draft);
    update({ dialog, draft, edits: refused ? state.edits : editsNotIn(sent) });
    if (dialog.poll) pollAfterPaint(dialog.poll);
  } else if (edited(sent)) leaveForm(() => replaceDialog(dialog));
  else replaceDialog(dialog);
}

/** @param {Reply["dialog"]} dialog */
function replaceDialog(dialog) {
  update({ dialog, panel: undefined, draft: Boolean(dialog?.draft) });
  update({ edits: {}, search: "", unfolded: {} });
  if (dialog?.poll) pollAfterPaint(dialog.poll);
}

/**
 * Once Python has seen a value, its own version is the one to show.
 * @param {Record<string, unknown>} sent
 */
function editsNotIn(sent) {
  return Object.fromEntries(Object.entries(state.edits).filter(([id, edit]) => sent[id] !== edit));
}

/** @param {Request} poll */
function pollAfterPaint(poll) {
  setTimeout(async () => {
    await queue;
    if (state.dialog?.poll === poll) ask(poll, { quiet: true, ofDialog: true });
  });
}

/** @param {Request} request */
export function withValues(request) {
  const values = Object.fromEntries(dialogFields().map((field) => [field.id, fieldValue(field)]));
  return { ...request, values };
}

/**
 * Sends what a tap asks for, and marks the tapped element until the answer is on screen.
 * @param {Event} event
 * @param {Request} request
 */
export async function tap(event, request) {
  const element = event.currentTarget instanceof Element ? event.currentTarget : undefined;
  const answered = ask(request);
  shieldTap(event, answered);
  element?.setAttribute("data-pending", "");
  await answered;
  element?.removeAttribute("data-pending");
}

/** These act at once, so the question comes first. Other buttons ask if their reply leaves a form. */
const ENDS_A_FORM = ".bar *, .message *, .danger";

/** @param {Pick<Button, "request" | "submits">} button */
export const press = (button) => (/** @type {Event} */ event) => {
  if (button.submits) return tap(event, withValues(button.request));
  const ends = event.currentTarget instanceof Element && event.currentTarget.matches(ENDS_A_FORM);
  if (ends && hasTyping()) return leaveForm(() => ask(button.request));
  return tap(event, button.request);
};

/** @param {Panel} panel */
export const openPanel = (panel) => (/** @type {Event} */ event) => {
  shieldTap(event);
  leaveForm(() => update({ panel, dialog: undefined, draft: false, message: undefined }));
};

/** @param {Event} [event] */
export function closeDialog(event) {
  if (event) shieldTap(event);
  // Leaving a field is what sends its change.
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  leaveForm(() => {
    dialogsClosed += 1;
    replaceDialog(undefined);
    if (state.message?.tone === "error") showMessage(undefined);
  });
}

/** Python works out only the moves that fit, so a screen that has grown asks for the rest. */
export function fillGrownRoom() {
  if (!state.view.fight || state.waiting || room.tiles <= tilesAsked) return;
  ask({ do: "refresh" }, { quiet: true });
}

/** @param {boolean} restored The screen was painted from a stored View. */
export function launch(restored) {
  const home = restored && state.view.home ? { home: true } : {};
  return ask({ do: "start", ...home }, { quiet: true });
}

export async function openLinkInAddress() {
  const { hash, href } = location;
  if (!hash) return;
  update({ openingLink: !state.started });
  const open = () => ask({ do: "open_link", text: href });
  await leaveForm(open, "Discard what you typed, and open the link?");
  // Cleared only now, so that a reload while Python starts still has the link.
  if (location.hash === hash && hash !== `#${state.dialog?.handed_over}`) {
    history.replaceState(history.state, "", location.pathname + location.search);
  }
  update({ openingLink: false });
}
