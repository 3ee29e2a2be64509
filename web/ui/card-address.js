/** While a player's card is open its link stays in the address, so a reload shows the card again. */
import { onChange, state } from "./state.js";

export function keepCardInAddress() {
  let kept = "";
  onChange(() => {
    const fragment = state.dialog?.handed_over;
    const wanted = fragment ? `#${fragment}` : "";
    if (wanted === kept) return;
    // A new link may already have taken this card's place.
    if (wanted || location.hash === kept) {
      history.replaceState(history.state, "", location.pathname + location.search + wanted);
    }
    kept = wanted;
  });
}
