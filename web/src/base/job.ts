// Long work on the page's one thread.

export interface Job {
  /** Aborted by the Cancel button. */
  signal: AbortSignal;
  /** Shows progress, yields to the browser when that is due, and throws once the job is cancelled. */
  step(done?: number, total?: number): Promise<void>;
  /** Gets the progress bar onto the screen, ahead of a call that cannot be split. */
  show(): Promise<void>;
}

export const TIME_SLICE_MS = 30;

/** Lets the browser draw and handle input. A timer would wait 4 ms, and a second in a hidden tab. */
export function yieldToBrowser(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** Gives a function to await between the steps of some work. It yields once in each time slice. */
export function timeSlicer(): () => Promise<void> {
  let sliceStart = performance.now();
  return async () => {
    if (performance.now() - sliceStart <= TIME_SLICE_MS) return;
    await yieldToBrowser();
    sliceStart = performance.now();
  };
}
