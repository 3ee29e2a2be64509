/** Back closes a sheet. One spare history entry, pushed when a sheet opens, takes the press. */
import { closeSheet } from "./requests.js";
import { onChange, state } from "./state.js";

export function watchBackButton() {
  onChange(() => {
    const open = state.sheet || state.panel;
    if (open && !history.state?.sheet && !location.hash) history.pushState({ sheet: true }, "");
  });
  addEventListener("popstate", () => closeSheet());
}
