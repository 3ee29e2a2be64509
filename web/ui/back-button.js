/** Back closes a dialog. One spare history entry, pushed when a dialog opens, takes the press. */
import { closeDialog } from "./requests.js";
import { onChange, state } from "./state.js";

export function watchBackButton() {
  onChange(() => {
    const open = state.dialog || state.panel;
    if (open && !history.state?.dialog && !location.hash) history.pushState({ dialog: true }, "");
  });
  addEventListener("popstate", () => closeDialog());
}
