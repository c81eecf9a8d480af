// Why a guest is out of the game, in words, and what may help.

import type { CloseReason, NetStatus } from "#api";
import type { Connection } from "./party.ts";

type Failure = Omit<Extract<Connection, { state: "failed" }>, "state">;

export const LOST = "The host has left, or the connection was lost.";

const CLOSE_REASONS: Record<CloseReason, Failure> = {
  none: { reason: LOST, remedy: "retry" },
  silent: { reason: LOST, remedy: "retry" },
  left: { reason: "The host has left." },
  removed: { reason: "The host has removed you from the game." },
  replaced: { reason: "You have joined this game again in another tab.", remedy: "retry" },
  full: { reason: "This game is full: it has eight players already.", remedy: "retry" },
  wrongSecret: { reason: "This invite has been replaced. Ask the host for the new link." },
  otherRelease: { reason: "Both of you should reload the page to get the newest.", remedy: "reload" },
  otherMap: { reason: "Your copy of the map does not play as the host's does.", remedy: "reload" },
  malformed: { reason: "The connection was closed over a damaged message.", remedy: "retry" },
  flood: { reason: "The connection was closed because it carried too many messages.", remedy: "retry" },
  noMemory: { reason: "There is not enough memory for this game.", remedy: "retry" },
};

export function explainCloseReason({
  closeReason,
  hostRelease,
}: Pick<NetStatus, "closeReason" | "hostRelease">): Failure {
  const failure = CLOSE_REASONS[closeReason];
  if (closeReason !== "otherRelease") return failure;
  const cause = `The host has another release of cubcast${hostRelease && ` (${hostRelease})`}, and the two cannot play together.`;
  return { ...failure, reason: `${cause} ${failure.reason}` };
}
