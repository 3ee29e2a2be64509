// Keeps the screen on during a fight, where the browser allows it.

let wanted = false;
/** @type {WakeLockSentinel | undefined} */
let lock;
let changing = Promise.resolve();

/** @param {boolean} on Safe to repeat on every paint. */
export function keepAwake(on) {
  if (on === wanted) return;
  wanted = on;
  reconcile();
}

function reconcile() {
  changing = changing
    .then(async () => {
      const held = lock !== undefined && !lock.released;
      if (held && !wanted) await lock?.release();
      if (!held && wanted && !document.hidden) lock = await navigator.wakeLock?.request("screen");
    })
    // Refused on low battery; the screen then simply dims as usual.
    .catch(() => {});
}

// The browser drops the lock whenever the page is hidden, and Safari grants one only after a tap.
document.addEventListener("visibilitychange", reconcile);
document.addEventListener("click", reconcile);
