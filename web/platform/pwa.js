// Installing, working offline and updating. Over plain HTTP none of these exist, and all stay false.

import * as bridge from "../bridge.js";
import { observable } from "./observable.js";

/**
 * @typedef {object} PwaStatus
 * @property {boolean} offlineReady A whole release is stored on this device.
 * @property {boolean} updateReady applyUpdate() would switch to a newer release and lose nothing.
 * @property {boolean} canInstall install() would show the browser's own prompt.
 * @property {boolean} iosInstallSteps There is no prompt here: show Share, Add to Home Screen.
 * @property {boolean} installed
 */

const UPDATE_CHECK_MS = 30 * 60_000;

const release = document.querySelector('meta[name="clinch-release"]')?.getAttribute("content");
const standalone =
  matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone") === true;
// An iPad calls itself a Mac, but no Mac has a touch screen.
const ios = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;

/** There a download saves nothing. */
export const installedOnIos = ios && standalone;

const status = observable(
  /** @type {PwaStatus} */ ({
    offlineReady: false,
    updateReady: false,
    canInstall: false,
    iosInstallSteps: ios && !standalone,
    installed: standalone,
  }),
);

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {(Event & {prompt(): Promise<{outcome: string}>}) | undefined} */
let installPrompt;
let loading = true;
let applying = false;
let unsaved = false;
/** Another tab has switched the service worker to a newer release than this page's. */
let outdated = false;

/** Calls the listener now and on each change of status; returns the way to stop. */
export const subscribe = status.subscribe;

/** Store the app for offline use and watch for updates. Call once, at any time. */
export function start() {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  workers.addEventListener("controllerchange", () => (applying ? location.reload() : greet()));
  workers.onmessage = (event) => {
    outdated = event.data.release !== release;
    refresh();
  };
  bridge.subscribe((now) => {
    const loaded = loading && now.phase !== "loading";
    loading = now.phase === "loading";
    unsaved = now.unsaved;
    refresh();
    // Waiting for Python lets the service worker copy its files from the HTTP cache instead of
    // downloading them twice. After a failure, a newer release may be the cure.
    if (loaded) check().then(greet);
  });
  setInterval(check, UPDATE_CHECK_MS);
  addEventListener("online", check);
  document.addEventListener("visibilitychange", check);
}

/** @returns {Promise<boolean>} Whether the user accepted. */
export async function install() {
  const prompt = installPrompt;
  installPrompt = undefined;
  status.update({ canInstall: false });
  const accepted = (await prompt?.prompt())?.outcome === "accepted";
  if (accepted) await persistStorage();
  return accepted;
}

/** Reload into the new release, once the taps in hand are saved. */
export async function applyUpdate() {
  await Promise.race([bridge.settled(), pythonFailed()]);
  if (!status.current().updateReady) return;
  applying = true;
  if (registration?.waiting) registration.waiting.postMessage({ type: "activate" });
  else location.reload();
}

/** @returns {Promise<boolean>} Whether the browser has promised not to evict the saves. */
export async function persistStorage() {
  try {
    return (await navigator.storage.persisted()) || (await navigator.storage.persist());
  } catch {
    return false;
  }
}

/** Fetch the newest release. Registering each time also resumes a first download that was cut. */
async function check() {
  if (loading || (document.hidden && registration)) return;
  try {
    const stored = await navigator.serviceWorker.getRegistration();
    const ours = stored?.scope === new URL("./", location.href).href;
    follow(ours ? stored : await navigator.serviceWorker.register("./sw.js"));
    if (ours) await stored.update();
  } catch {
    // Offline, or storage is blocked. The next check tries again.
  }
}

/** @param {ServiceWorkerRegistration} found */
function follow(found) {
  registration = found;
  found.onupdatefound = () => follow(found);
  for (const worker of [found.installing, found.waiting]) {
    worker?.addEventListener("statechange", refresh);
  }
  refresh();
}

/** Tell the service worker which release this page is; it answers with its own. */
function greet() {
  navigator.serviceWorker.controller?.postMessage({ type: "hello", release });
}

function refresh() {
  const stored = Boolean(registration?.active);
  const waiting = stored && Boolean(registration?.waiting);
  status.update({ offlineReady: stored, updateReady: (waiting || outdated) && !unsaved });
}

/** @returns {Promise<void>} */
function pythonFailed() {
  return new Promise((resolve) => bridge.subscribe((now) => now.phase === "failed" && resolve()));
}

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installPrompt = /** @type {NonNullable<typeof installPrompt>} */ (event);
  status.update({ canInstall: true });
});
addEventListener("appinstalled", () => status.update({ canInstall: false, installed: true }));
