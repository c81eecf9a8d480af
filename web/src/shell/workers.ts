// The browser's service workers. They are missing on plain http from another machine, and in some private windows.

/** In a sandboxed frame, even asking throws. */
export const workers: ServiceWorkerContainer | undefined =
  origin === "null" ? undefined : navigator.serviceWorker;
