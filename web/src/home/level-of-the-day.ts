// Plays the level that the engine makes of a date.

import { engine } from "../engine/instance.ts";
import { fileOf, Project } from "../project/project.ts";
import type { Shell } from "../shell/shell.ts";
import { showAlert } from "../ui/notices.ts";

/** With no date, today's by UTC. */
export async function playDay(shell: Shell, wanted?: string | null): Promise<void> {
  const date = !wanted || wanted === "today" ? new Date().toISOString().slice(0, 10) : wanted;
  const text = engine.api.generateDay(date);
  if (!text) {
    showAlert(`“${date}” is not a date. A level of the day has an address such as ?day=2027-01-03.`);
    return;
  }
  const path = `${date}.cub`;
  await shell.play({ project: new Project(`Level of ${date}`, "day", [[path, fileOf(text)]]), path });
}
