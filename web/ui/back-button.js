/**
 * The browser's Back closes a dialog. Opening one adds a spare history entry for Back to take,
 * and closing it in any other way takes that entry off again, so that no Back is wasted.
 */
import { closeDialog } from "./requests.js";
import { onChange, state, update } from "./state.js";

const SPARE = { dialog: true };
let removing = false;

export function watchBackButton() {
  onChange(matchHistory);
  addEventListener("popstate", () => {
    // A link fires this too.
    if (!removing && !location.hash) closeDialog();
    update({ waiting: state.waiting - Number(removing) });
    removing = false;
  });
  // A link that opens in the running page adds an entry with nothing to go back to.
  addEventListener("hashchange", () => location.hash && history.replaceState(SPARE, ""));
}

function matchHistory() {
  if (removing || location.hash) return;
  const open = Boolean(state.dialog || state.panel);
  if (open === Boolean(history.state?.dialog)) return;
  if (open) return history.pushState(SPARE, "");
  removing = true;
  update({ waiting: state.waiting + 1 });
  history.back();
}
