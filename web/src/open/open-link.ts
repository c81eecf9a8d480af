// Opens what the page's address asks for: a share link, an invite, a map on another host, or the draft being edited.

import { UserError } from "../base/errors.ts";
import type { Job } from "../base/job.ts";
import { baseName, isGameFile, isMap, stemOf } from "../base/paths.ts";
import { builtinProject } from "../builtin/index.ts";
import { engine } from "../engine/instance.ts";
import { downloadProject, library } from "../library/instance.ts";
import { locate, projectPath, type Remote } from "../link/address.ts";
import { unpackLink } from "../link/link.ts";
import { HostUnavailable, RemoteHost } from "../link/remote-host.ts";
import { fileOf, type MapRef, Project } from "../project/project.ts";
import { explainNoMap, projectOf, selectionOf } from "../project/selection.ts";
import { newGame, openGame, playGame, progressOf } from "../shell/game.ts";
import type { Shell } from "../shell/shell.ts";
import { embedded } from "../shell/views.ts";
import { ask } from "../ui/dialog.ts";
import { h } from "../ui/dom.ts";
import { showFailure, showScreenToast, showToast } from "../ui/notices.ts";
import { withProgress } from "../ui/progress-bar.ts";
import { fetchGame } from "./fetch-game.ts";
import { withinLimit } from "./fit-selection.ts";
import { keepIfMap, openProject, playWithRun } from "./open-project.ts";
import { withEvidence } from "./read-sources.ts";

const nameFor = (path: string) => stemOf(path) || "map";

/** A project of several levels takes its game's title, if it has one. */
async function nameAfterGame(map: MapRef): Promise<void> {
  const { project } = map;
  if (project.maps.length > 1)
    project.name = engine.api.game(await engine.mounts.loadText(map))?.name || project.name;
}

/** False if the user would rather stay with work that could not be stored. */
async function mayLeaveWork(): Promise<boolean> {
  for (const project of library.atRisk().filter((one) => library.unsaved.has(one))) {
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

/** A link starts at once, so a game's story is only offered. One who has played it before is asked where to go on. */
async function playLinked(shell: Shell, first: MapRef): Promise<unknown> {
  const game = await openGame(first);
  if (progressOf(game)) return playGame(shell, first);
  const hasStory = game.info?.levels.length && (game.info.opening || game.info.levels[0].story);
  const fromStory = { label: "Read it", run: () => newGame(shell, game, { intro: true, opensGame: true }) };
  if ((await newGame(shell, game)) && hasStory)
    showScreenToast(`“${game.title}” has an opening story.`, fromStory);
}

async function openLink(shell: Shell, fragment: string): Promise<void> {
  const {
    map: path,
    files,
    run,
  } = await withProgress("Opening the link", (job) => unpackLink(fragment, job.step));
  const contents = [...files].map(([name, bytes]) => [name, fileOf(bytes)] as const);
  const project = files.get(path)?.length ? new Project(nameFor(path), "link", contents) : builtinProject;
  if (!project.files.has(path))
    throw new UserError(`This link names ${baseName(path)}, which this version of cubcast does not have.`);
  if (!(await mayLeaveWork())) return;
  const map = { project, path };
  const isOwn = project !== builtinProject;
  if (isOwn) await nameAfterGame(map);
  if (!run) await (isOwn ? playLinked(shell, map) : shell.play(map));
  else if (!(await playWithRun(shell, map, run))) return;
  await keepIfMap(project);
}

/** With the map to begin on, if the address names one. */
async function fetchProject(host: RemoteHost, remote: Remote, job: Job): Promise<[Project, string?]> {
  const bytes = await host.main();
  const path = projectPath(remote, remote.url);
  if (bytes[0] === 0x50 && bytes[1] === 0x4b) {
    const { listZip } = await import("../project/zip.ts");
    const selection = selectionOf(await listZip(new Blob([bytes]), baseName(path), job), baseName(path));
    const project = projectOf(await withinLimit(await withEvidence(selection, job), job), "url");
    if (project.maps.length === 0) throw new UserError(explainNoMap(selection));
    return [project];
  }
  const start = isGameFile(path) || isMap(path) ? path : `${path || "map"}.cub`;
  const project = new Project(nameFor(start), "url", [[start, fileOf(bytes)]]);
  await fetchGame(host, { project, path: start });
  if (project.maps.length === 0)
    throw new UserError(`${remote.url.href} names no level that ${remote.url.host} has.`);
  await nameAfterGame({ project, path: start });
  return isGameFile(path) ? [project] : [project, start];
}

async function fetchAndPlay(shell: Shell, remote: Remote): Promise<void> {
  try {
    const [isComplete, project, path] = await withProgress(
      `Fetching from ${remote.url.host}`,
      async (job) => {
        const host = new RemoteHost(remote, job);
        const fetched = await fetchProject(host, remote, job);
        return [host.isComplete, ...fetched] as const;
      },
    );
    if (!path && isComplete) return await openProject(shell, project);
    await (path ? playGame(shell, { project, path }) : shell.open(project));
    if (isComplete) await keepIfMap(project);
    else if (!embedded)
      showToast(`Some files could not be read from ${remote.url.host}, so this copy is not kept in My maps.`);
  } catch (error) {
    const retry = { label: "Try again", run: () => fetchAndPlay(shell, remote) };
    showFailure(error, ...(error instanceof HostUnavailable ? [retry] : []));
  }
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
  await fetchAndPlay(shell, remote);
}

async function follow(shell: Shell): Promise<unknown> {
  const fragment = location.hash.slice(1);
  const draft = new URLSearchParams(fragment);
  const [id, path] = [draft.get("edit"), draft.get("map")];
  const address = new URLSearchParams(location.search).get("url");
  if (fragment.startsWith("cub")) return openLink(shell, fragment);
  if (fragment.startsWith("join")) return shell.join(location.hash);
  if (id && path && !embedded) return shell.edit({ project: await library.open(id), path });
  if (address) return openUrl(shell, address);
}

export const followLink = (shell: Shell) => follow(shell).catch(showFailure);
