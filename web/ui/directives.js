/** Small additions to lit-html. */
/** @import { ElementPart } from "lit-html" */
import { html, noChange } from "lit-html";
import { Directive, directive } from "lit-html/directive.js";
import { update } from "./state.js";

class Share extends Directive {
  /** @param {number} _share */
  render(_share) {
    return noChange;
  }

  /**
   * @param {ElementPart} part
   * @param {[number]} values
   */
  update(part, [value]) {
    /** @type {HTMLElement} */ (part.element).style.setProperty("--share", String(value));
    return noChange;
  }
}

/** Sets `--share` through the CSSOM, since the security policy forbids style attributes. */
export const share = directive(Share);

const unavailable = html`<p class="text warning">
  This part could not be downloaded. Reload when you have a signal.
</p>`;

/**
 * A template whose code is fetched on first use.
 * @template T
 * @param {() => Promise<(value: T) => unknown>} load
 * @returns {(value: T) => unknown}
 */
export function lazy(load) {
  /** @type {((value: T) => unknown) | undefined} */
  let template;
  let requested = false;
  const fetchTemplate = async () => {
    requested = true;
    template = await load().catch(() => () => unavailable);
    update();
  };
  return (value) => {
    if (!requested) fetchTemplate();
    return template ? template(value) : html`<div class="placeholder" aria-busy="true"></div>`;
  };
}
