// A toast that offers to take back a change to a project.

import type { Project } from "../project/project.ts";
import { type NoticeButton, showToast } from "../ui/notices.ts";
import { viewEvents } from "./views.ts";

/** It goes once the project changes again or is closed, since taking the change back would then lose something. */
export function showUndoToast(project: Project, revision: number, message: string, undo: NoticeButton): void {
  if (project.revision !== revision) {
    showToast(message);
    return;
  }
  const toast = showToast(message, undo);
  const withdraw = () => {
    toast.remove();
    stopFollowing();
    viewEvents.removeEventListener("home", withdraw);
  };
  const stopFollowing = project.onChange(withdraw);
  viewEvents.addEventListener("home", withdraw);
}
