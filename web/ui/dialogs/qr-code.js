import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { encode } from "uqr";

/** @param {string} text */
export function qrCode(text) {
  return guard([text], () => {
    const { data, size } = encode(text, { ecc: "L", border: 4 });
    const modules = data.flatMap((row, y) =>
      row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
    );
    return html`<svg class="qr" viewBox="0 0 ${size} ${size}" role="img" aria-label="QR code of the link">
      <path d=${modules.join("")} />
    </svg>`;
  });
}
