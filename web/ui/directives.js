/** Small additions to lit-html. */
/** @import { ElementPart } from "lit-html" */
import { html, noChange } from "lit-html";
import { Directive, directive } from "lit-html/directive.js";
import { update } from "./state.js";

/** @typedef {Record<string, string | number>} Values */

class Variables extends Directive {
  /** @param {Values} _values */
  render(_values) {
    return noChange;
  }

  /**
   * @param {ElementPart} part
   * @param {[Values]} values
   */
  update(part, [values]) {
    const { style } = /** @type {HTMLElement} */ (part.element);
    for (const [name, value] of Object.entries(values)) style.setProperty(`--${name}`, `${value}`);
    return noChange;
  }
}

/** Sets CSS variables through the CSSOM, since the security policy forbids style attributes. */
export const variables = directive(Variables);

/** @param {number} value For `--share`. */
export const share = (value) => variables({ share: value });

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
