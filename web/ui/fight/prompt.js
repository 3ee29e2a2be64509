/** A question for the table: who rolls what, the number needed, and every way to answer. */
/** @import { FightView, Keypad, Needed, PromptView, SumView } from "../../generated/views" */
/** @import { KeypadName } from "../state.js" */
import { html, nothing } from "lit-html";
import captions from "../../generated/captions.json";
import { share } from "../directives.js";
import {
  button,
  chips,
  iconButton,
  itemisedSum,
  longestWord,
  pageButton,
  resultLines,
  table,
  titledClause,
} from "../parts.js";
import { closeDialog, openPanel, press } from "../requests.js";
import { state } from "../state.js";
import { shieldTap } from "../tap-shield.js";
import { display, keys, submitTyped, switchKeypad } from "./keypad.js";
import { clockCard, holdSentence } from "./position.js";
import { inPlay } from "./seating.js";

/** Verdicts with more letters than this between them need a row to themselves. */
const SHORT_VERDICTS = 14;

/** @param {KeypadName} name */
const useKeypad = (name) => (/** @type {Event} */ event) => {
  shieldTap(event);
  switchKeypad(name);
};

/** @param {Needed | undefined} needed */
function numberNeeded(needed) {
  if (!needed) return nothing;
  const { word, figure, suffix } = needed;
  const worded = suffix.length > 1;
  return html`<p class="need ${figure.length > (worded ? 2 : 3) ? "long" : ""}">
    <span>${word}</span>
    <b>${figure}<small class=${worded ? "worded" : ""}>${suffix}</small></b>
  </p>`;
}

/** @param {SumView} sum */
function sumChips({ label, total, terms }) {
  return html`<button type="button" class="sum" aria-haspopup="dialog" ${share(terms.length)}
    @click=${openPanel("why")}>
    <span class="total">${label} <b>${total}</b></span>
    <span class="terms">
      ${terms.map((term) => html`<span><b class=${term.changed ? "hot" : ""}>${term.value}</b> ${term.short}</span> `)}
    </span>
  </button>`;
}

/** @param {PromptView} prompt */
function reasons({ sums, clause, modifier, spend }) {
  if (!sums.length && !clause && !modifier) return nothing;
  return html`<div class="sums ${modifier ? "with-tool" : ""}">
    ${sums.length ? sums.map(sumChips) : clause && pageButton(captions.rule, "book", openPanel("why"), "rule")}
    ${spend ? button(spend, "tool spend") : nothing}
    ${modifier ? iconButton(captions.add_modifier, "add", useKeypad("modifier")) : nothing}
  </div>`;
}

/**
 * @param {PromptView} prompt
 * @param {Keypad} entry
 */
function faceGrid({ faces, faces_caption, pair, toggles }, entry) {
  const columns = [5, 4, 3, 2].find((count) => faces.length % count === 0) ?? 5;
  const caption = state.typed ? display(entry) : html`<p class="caption">${faces_caption}</p>`;
  const beside = toggles?.map((toggle) => button(toggle, "chip")) ?? (pair && button(pair.change));
  return html`${beside ? html`<div class="pair">${caption}${beside}</div>` : caption}
    <div class="faces of-${columns}" role="group" aria-label=${entry.label}>
      ${faces.map(
        ({ value, good }) => html`<button type="button"
          class="face ${good ? "good" : ""} ${value === pair?.first ? "thrown" : ""}"
          aria-description=${good ? captions.good_face : nothing}
          @click=${press({ request: { ...entry.request, value: String(value) } })}>${value}</button>`,
      )}
    </div>`;
}

/** @param {PromptView} prompt */
function answers(prompt) {
  const { faces, entry, total, options, verdicts, roll, finish, once } = prompt;
  const other = state.keypad === "entry" ? undefined : prompt[state.keypad];
  if (other) return keys(other, pageButton(captions.back_to_die, undefined, useKeypad("entry")));

  const onKeys = entry && !faces.length;
  const many = verdicts.map(({ label }) => label).join("").length > SHORT_VERDICTS;
  const rollButton = roll && button({ icon: "dice", ...roll, tone: onKeys ? undefined : "main" });
  const onceButton =
    once && pageButton(once.label, undefined, (event) => submitTyped(event, once.request));
  return html`
    ${entry && (onKeys ? keys(entry, rollButton ?? onceButton) : faceGrid(prompt, entry))}
    ${options.length ? html`<div class="options">${options.map((option) => button(option))}</div>` : nothing}
    <div class="buttons verdicts ${many ? "many" : ""}" ${share(longestWord(verdicts))}>${[
      verdicts.map((verdict) => button(verdict)),
      onKeys || many ? nothing : rollButton,
    ]}</div>
    <div class="buttons shortcuts ${roll && many && !onKeys ? "with-roll" : ""}">${[
      total && pageButton(captions.type_total, undefined, useKeypad("total"), "btn quiet"),
      finish && pageButton(finish.label, "finish", press(finish), "btn quiet"),
      many && !onKeys ? rollButton : nothing,
    ]}</div>
  `;
}

/**
 * The holds, figures and clocks, shown during a roll if the keys leave room for them.
 * @param {FightView} fight
 */
function context(fight) {
  const { holds, abilities, clocks } = fight;
  const sentences = holds.filter((hold) => inPlay(fight, hold)).map(holdSentence);
  return html`<div class="context" inert>
    <span></span>
    ${
      sentences.length || abilities
        ? html`<div class="card figures">${sentences}${abilities && table(abilities)}</div>`
        : nothing
    }
    ${clocks.map(clockCard)}
  </div>`;
}

/**
 * @param {FightView} fight
 * @param {PromptView} prompt
 */
export function promptScreen(fight, prompt) {
  const { heading, purpose, needed, chance, stakes, so_far, variants, faces, entry } = prompt;
  // A row for a pair, for toggles or for the ways to roll, leaves as little room as a keypad does.
  const extraRow = prompt.pair || prompt.toggles;
  const crowded = extraRow || (faces.length && variants.length);
  const onKeys = state.keypad !== "entry" || (entry && !faces.length) || crowded;
  const paired = extraRow && faces.length ? "paired" : "";
  return html`<main class="prompt ${prompt.kind} ${onKeys ? "on-keys" : ""} ${paired}">
    <div class="asking ${variants.length ? "with-variants" : ""}">
      ${context(fight)}
      ${resultLines(so_far)}
      <div class="ask">
        <h2 id="question" tabindex="-1" data-focus-start>${heading}</h2>
        <p class="purpose">${purpose}</p>
        ${numberNeeded(needed)}
        <p class="stakes"><b>${chance}${chance && stakes ? "." : ""}</b> ${stakes}</p>
      </div>
      ${reasons(prompt)}${chips(variants, captions.alternatives)}
    </div>
    <section class="answers" aria-label="Answer">${answers(prompt)}</section>
  </main>`;
}

/** @param {PromptView} prompt */
export function whyPanel({ heading, purpose, needed, chance, sums, clause, modifier, kind }) {
  return {
    title: heading,
    subtitle: [purpose, chance].filter(Boolean).join(" · "),
    aside: numberNeeded(needed),
    body: html`${sums.map(itemisedSum)}${titledClause(clause)}`,
    footer: html`${modifier && pageButton(captions.modifier, "add", useKeypad("modifier"))}
    ${pageButton(kind === "dice" ? captions.back_to_roll : "Back", undefined, closeDialog, "btn main")}`,
  };
}
