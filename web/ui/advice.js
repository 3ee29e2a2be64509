/**
 * Asks Python for advice on the screen that has just been painted, a slice at a time.
 * Nothing waits for it: it is no request, so the page is not busy and a tap goes first.
 */
/** @import { AdviceView, DockView, FightView } from "../generated/views" */
import { aside } from "../bridge.js";
import { onChange, state, update } from "./state.js";

/** @type {{fight: FightView, advice: AdviceView, more: boolean} | undefined} */
let latest;
let asking = false;
let fingerDown = false;
/** A position that stopped Python is not asked about again, or it would stop it again. */
let failedAt = "";

const position = (/** @type {FightView} */ { id, revision }) => `${id} ${revision}`;

/**
 * Advice on an earlier screen is dropped. Only its label stays for a moment, so as not to flicker.
 * @param {DockView} dock
 * @returns {AdviceView | undefined}
 */
export function adviceOn(dock) {
  if (!dock.advice || !latest) return dock.advice;
  return latest.fight.dock === dock
    ? latest.advice
    : { ...dock.advice, label: latest.advice.label };
}

/** The fight to ask about now, if any. Under a dialog, one answer keeps the label true. */
function due() {
  const { fight } = state.view;
  const quiet = state.started && !state.waiting && !fingerDown && !state.dialog?.poll;
  if (!quiet || !fight?.dock.advice || failedAt === position(fight)) return undefined;
  if (latest?.fight !== fight) return fight;
  return latest.more && !state.dialog && !state.panel ? fight : undefined;
}

const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

async function advise() {
  const fight = due();
  if (asking || !fight) return;
  asking = true;
  await painted();
  while (due() === fight) {
    const { advice, more } = await aside(fight.id).catch(() => ({ advice: null, more: false }));
    const before = JSON.stringify(adviceOn(fight.dock));
    if (advice) latest = { fight, advice, more };
    else failedAt = position(fight);
    if (advice && JSON.stringify(advice) !== before) update();
  }
  asking = false;
  advise();
}

export function adviseAfterPaints() {
  onChange(advise);
  // A touch begins well before its click, by when Python is then free.
  for (const type of ["pointerdown", "pointerup", "pointercancel", "contextmenu"]) {
    const follow = () => {
      fingerDown = type === "pointerdown";
      advise();
    };
    addEventListener(type, follow, { capture: true, passive: true });
  }
}
