/** What the Python worker posts to the page. The page posts text, or `{ text, file }`. */
export type FromWorker =
  | { type: "progress"; progress: number; label: string }
  | { type: "ready" }
  | { type: "working"; progress: number; label: string }
  | { type: "put"; text: string }
  | { type: "answer"; text: string }
  | { type: "failed"; error: string };

export type Progress = (progress: number, label: string) => void;

/** `clinch.app.handle`. During long work it reports what it is doing, and how much is done. */
export type Handle = (
  text: string,
  report: (label: string, progress: number) => void,
  file?: Attachment,
) => string;

/** See `clinch.app.uploads.Attachment`. */
export interface Attachment {
  read(): ArrayBuffer | undefined;
  put(text: string): void;
}

/** A file of the site. The path is relative to the site's root, and changes with the content. */
export interface Asset {
  path: string;
  size: number;
  label: string;
}

export interface Runtime {
  script: Asset;
  wasm: Asset;
  stdlib: Asset;
  lock: Asset;
  micropip: Asset;
  /** Clinch's own is the last. */
  wheels: Asset[];
  lockInfo: import("pyodide").LockfileInfo;
}

export interface CachedFile {
  url: string;
  revision: string | null;
  integrity?: string;
}

// Values that tools/bundle.js writes into the scripts.
declare global {
  const RUNTIME: Runtime;
  const RELEASE: { id: string; app: CachedFile[]; runtime: CachedFile[] };
}
