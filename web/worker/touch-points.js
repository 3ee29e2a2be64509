// Pyodide avoids a crash on iOS, and knows an iPad by `navigator.maxTouchPoints`. A worker has no
// such property, so the page passes it in the worker's name. Import this before Pyodide.

const value = Number(self.name.match(/touch=(\d+)/)?.[1] ?? 0);
Object.defineProperty(navigator, "maxTouchPoints", { value, configurable: true });
