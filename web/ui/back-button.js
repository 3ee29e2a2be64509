/** The browser's Back closes a dialog: opening one pushes a history entry for Back to pop. */
import { closeDialog } from "./requests.js";
import { onChange, state } from "./state.js";

export function watchBackButton() {
  onChange(() => {
    const open = state.dialog || state.panel;
    if (open && !history.state?.dialog && !location.hash) history.pushState({ dialog: true }, "");
  });
  addEventListener("popstate", () => closeDialog());
}
