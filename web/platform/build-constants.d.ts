// Values that tools/bundle.js writes into the scripts.

/** The Python worker's script, relative to the bridge's. */
declare const WORKER_URL: string;
