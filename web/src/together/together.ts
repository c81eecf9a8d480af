// The two ways into playing together: as the host, and by an invite. docs/together.md has the whole picture.

import "./together.css";
import { levelsOf, refOf } from "../builtin/campaign.ts";
import { builtinMaps } from "../builtin/index.ts";
import { engine } from "../engine/instance.ts";
import { session } from "../shell/session.ts";
import type { Shell } from "../shell/shell.ts";
import { ask } from "../ui/dialog.ts";
import { Guest } from "./guest.ts";
import { Host } from "./host.ts";
import { readInvite } from "./invite.ts";
import { showLobby } from "./lobby.ts";
import { Party } from "./party.ts";
import { roundMenu } from "./round-menu.ts";

const currentParty = ({ gathering }: Shell) => (gathering instanceof Party ? gathering : undefined);

function open(party: Party): Promise<void> {
  party.events.addEventListener("attention", () => showLobby(party));
  return showLobby(party);
}

export function playTogether(shell: Shell): Promise<void> {
  const party = currentParty(shell);
  if (party) return showLobby(party);
  const map = session?.map ?? refOf(levelsOf("arena")[0] ?? builtinMaps[0]);
  return open(new Host(shell, roundMenu, map, engine.api.run()?.extras));
}

export async function join(shell: Shell, fragment: string): Promise<void> {
  const invite = readInvite(fragment);
  const party = currentParty(shell);
  if (party?.invite === invite) return showLobby(party);
  if (party?.connection.state === "connected") {
    const question = "This invite is to another game than the one that you are in.";
    if ((await ask("Leave the game?", question, ["Leave", "Stay"])) !== "Leave") return;
  }
  party?.leave();
  await open(new Guest(shell, roundMenu, invite));
}
