// The dialog that makes a project into a site of its own.

import type { Project } from "../project/project.ts";
import { openDialog } from "../ui/dialog.ts";

export async function showPublish(project: Project): Promise<void> {
  openDialog("Publish", project.name);
}
