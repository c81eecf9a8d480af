// Failures that are no fault of the page.

/** Its message is for the user, in these very words. */
export class UserError extends Error {}

/** A zip, or a file in one, that does not unpack. */
export class DamagedFile extends UserError {}

export const isCancellation = (error: unknown) =>
  error instanceof DOMException && error.name === "AbortError";

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));
