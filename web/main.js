/** Paints the last screen at once, then joins the page to Python and to the platform. */
import * as bridge from "./bridge.js";
import * as pwa from "./platform/pwa.js";
import { keepAwake } from "./platform/wake-lock.js";
import { adviseAfterPaints } from "./ui/advice.js";
import { paint, paintFirst } from "./ui/app.js";
import { watchBackButton } from "./ui/back-button.js";
import { keepCardInAddress } from "./ui/card-address.js";
import { watchKeyboard } from "./ui/keyboard.js";
import { startNamedFight } from "./ui/naming.js";
import { announceOffline } from "./ui/notices.js";
import { ask, fillGrownRoom, launch, openLinkInAddress } from "./ui/requests.js";
import { onChange, state, update } from "./ui/state.js";
import { storedView } from "./ui/stored-view.js";
import { guardUnload } from "./ui/typing.js";
import { stayAboveKeyboard } from "./ui/visible-area.js";

const restored = paintFirst(storedView());
onChange(paint);
onChange(followScreen);
onChange(fillGrownRoom);
adviseAfterPaints();
keepCardInAddress();
watchBackButton();
watchKeyboard();
stayAboveKeyboard();
guardUnload();

bridge.subscribe((engine) => {
  const changedElsewhere = engine.changedElsewhere > state.engine.changedElsewhere;
  const restarted = state.started && engine.phase === "ready" && state.engine.phase !== "ready";
  update({ engine: { ...engine } });
  if (changedElsewhere || restarted) ask({ do: "refresh" }, { quiet: true });
});
pwa.subscribe((platform) => {
  update({ platform: { ...platform } });
  if (platform.offlineReady) announceOffline();
});

pwa.start();

launch(restored).then(startNamedFight);
openLinkInAddress();
addEventListener("hashchange", openLinkInAddress);

let wasFighting = false;
let updating = false;

/** The screen stays awake in a fight, and an update waits until there is none. */
function followScreen() {
  const fighting = Boolean(state.view.fight);
  if (state.started && fighting !== wasFighting) {
    wasFighting = fighting;
    keepAwake(fighting);
    if (fighting) pwa.persistStorage();
  }
  const idle = state.started && !(state.waiting || state.dialog || state.panel || state.message);
  if (state.platform.updateReady && idle && !fighting && state.engine.storage === "ok") {
    if (!updating) pwa.applyUpdate();
    updating = true;
  }
}
