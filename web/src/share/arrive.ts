// Opens what the page's address asks for: a share link, a map on another host, or the draft being edited.

import { builtInProject } from "../campaign.ts";
import { features } from "../features.ts";
import { atRisk, downloadProject, keep, openKept } from "../library/keep.ts";
import { openZip } from "../project/gather.ts";
import { mount } from "../project/mount.ts";
import { type Bytes, baseName, fileOf, isMap, type MapRef, Project, stemOf } from "../project/project.ts";
import { engine } from "../runtime.ts";
import type { PlayOptions, Shell } from "../shell/shell.ts";
import { embedded } from "../shell/views.ts";
import { ask } from "../ui/dialog.ts";
import { h } from "../ui/dom.ts";
import { type Job, Refusal, showFailure, withProgress } from "../ui/notices.ts";
import { locate, projectPath, type Remote } from "./address.ts";
import { unpackLink } from "./link.ts";
import { Visit } from "./visit.ts";

const titleOf = (path: string) => stemOf(path) || "map";

/** False if the user would rather stay with work that could not be stored. */
async function mayLeaveWork(): Promise<boolean> {
  for (const project of atRisk()) {
    const warning = `“${project.name}” could not be saved in this browser. It stays in My maps only until this tab closes.`;
    const answer = await ask("You have unsaved work", warning, [
      "Download it first",
      "Open the link",
      "Stay",
    ]);
    if (answer === "Download it first") await downloadProject(project);
    else if (answer !== "Open the link") return false;
  }
  return true;
}

/** Undefined if the question is dismissed, as it also is when another map is opened meanwhile. */
async function askAboutRun(map: string, recording: Bytes): Promise<PlayOptions | undefined> {
  const invitation = `This link carries a winning run through “${titleOf(map)}”.`;
  const answer = await ask("A run to beat", invitation, ["Race its ghost", "Watch it", "Play alone"]);
  if (answer === "Play alone") return {};
  return answer && { run: { recording, mode: answer === "Watch it" ? "watch" : "race" } };
}

async function open(shell: Shell, project: Project, path?: string, options?: PlayOptions): Promise<void> {
  await shell.open(project, path, options);
  if (project.origin !== "builtin" && !embedded) await keep(project);
}

async function openLink(shell: Shell, fragment: string): Promise<void> {
  const { map, files, run } = await withProgress("Opening the link", (job) => unpackLink(fragment, job.step));
  if (!(await mayLeaveWork())) return;
  const options = run ? await askAboutRun(map, run) : {};
  if (!options) return;
  if (files.get(map)?.length) {
    const project = new Project(titleOf(map), "link");
    for (const [path, bytes] of files) project.write(path, bytes);
    return open(shell, project, map, options);
  }
  if (!builtInProject.files.has(map))
    throw new Refusal(`This link names ${baseName(map)}, which this version of cubcast does not have.`);
  return open(shell, builtInProject, map, options);
}

async function fetchTextures(visit: Visit, map: MapRef): Promise<void> {
  const { missing } = engine.report(await mount(map));
  const found = await Promise.all(missing.map((path) => visit.find(path)));
  for (const file of found) if (file && file[0] !== map.path) map.project.write(...file);
}

async function fetchProject(remote: Remote, job: Job): Promise<Project> {
  const visit = new Visit(remote, job);
  const bytes = await visit.main();
  const path = projectPath(remote, remote.url);
  if (bytes[0] === 0x50 && bytes[1] === 0x4b) return openZip(new Blob([bytes]), baseName(path), "url", job);
  const map = isMap(path) ? path : `${path || "map"}.cub`;
  const project = new Project(titleOf(map), "url", [[map, fileOf(bytes)]]);
  await fetchTextures(visit, { project, path: map });
  return project;
}

async function openUrl(shell: Shell, address: string): Promise<void> {
  const remote = locate(address, location.href);
  const { host, href, origin } = remote.url;
  if (origin !== location.origin) {
    const question = [
      h("p", {}, "This link plays a map that is kept on ", h("strong", {}, host), ":"),
      h("p", {}, h("code", {}, href)),
      h(
        "p",
        { class: "muted" },
        "That site will see your IP address. It gets no cookies, and no other site is contacted.",
      ),
    ];
    if ((await ask("Fetch this map?", question, ["Fetch and play", "Cancel"])) !== "Fetch and play") return;
  }
  await open(shell, await withProgress(`Fetching from ${host}`, (job) => fetchProject(remote, job)));
}

async function follow(shell: Shell): Promise<unknown> {
  const fragment = location.hash.slice(1);
  const draft = new URLSearchParams(fragment);
  const [id, path] = [draft.get("edit"), draft.get("map")];
  const address = new URLSearchParams(location.search).get("url");
  if (fragment.startsWith("cub")) return openLink(shell, fragment);
  if (id && path && !embedded) return features.edit(shell, { project: await openKept(id), path });
  if (address) return openUrl(shell, address);
}

export const followLink = (shell: Shell) => follow(shell).catch(showFailure);
