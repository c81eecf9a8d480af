// The dialog that makes a project into a site of its own, and says how to put that on itch.io.

import "./publish.css";
import { LIMIT_HINT_LENGTH, LIMIT_NAME_LENGTH } from "#api";
import { UserError } from "../base/errors.ts";
import { isMap, safeFileName } from "../base/paths.ts";
import { count } from "../base/words.ts";
import { formatMessage } from "../check/diagnostics.ts";
import { siteAddress } from "../link/preview.ts";
import type { Project } from "../project/project.ts";
import { writeZip } from "../project/zip-write.ts";
import type { Shell } from "../shell/shell.ts";
import { openDialog } from "../ui/dialog.ts";
import { button, type Child, download, fill, h, imageOf } from "../ui/dom.ts";
import { withProgress } from "../ui/progress-bar.ts";
import { type Game, gatherGame, Refusal, saveGameLine } from "./game.ts";
import { badgeMarkdown } from "./page.ts";
import { siteOf } from "./site.ts";

const TITLE = "Publish";
const WARNINGS_SHOWN = 20;

/** The address that was last typed for each project. */
const addresses = new WeakMap<Project, string>();

const labelled = (label: string, control: HTMLElement) =>
  h("label", { class: "publish-field" }, label, control);

function showRefusal(shell: Shell, project: Project, error: UserError): void {
  const mend = ({ path, line }: Refusal) => {
    dialog.close();
    shell.edit({ project, path }, line);
  };
  const body = [
    h("p", {}, `${project.name} cannot be published yet.`),
    h("p", { class: "error", role: "alert" }, formatMessage(error.message)),
  ];
  const canMend = error instanceof Refusal && isMap(error.path);
  const actions = canMend ? button("Show it in the editor", () => mend(error), "primary") : undefined;
  const dialog = openDialog(TITLE, body, { actions });
}

function warningList({ warnings }: Game): Child {
  if (warnings.length === 0) return undefined;
  const items = warnings.slice(0, WARNINGS_SHOWN).map((warning) => h("li", {}, formatMessage(warning)));
  const more = warnings.length - items.length;
  return h(
    "section",
    { class: "publish-warnings", "aria-label": "Warnings", tabIndex: 0 },
    h("strong", { class: "warning" }, "Before you publish"),
    h("ul", {}, items, more > 0 && h("li", {}, `and ${more} more`)),
  );
}

function itchSteps(): Child {
  const bold = (text: string) => h("strong", {}, text);
  return h(
    "section",
    { class: "stack" },
    h("h3", {}, "Put it on itch.io"),
    h(
      "ol",
      {},
      h("li", {}, "Download the zip, and leave it zipped."),
      h(
        "li",
        {},
        "On itch.io, choose ",
        bold("Upload new project"),
        ", and set its kind to ",
        bold("HTML"),
        ".",
      ),
      h("li", {}, "Upload the zip, tick ", bold("This file will be played in the browser"), ", and save."),
    ),
  );
}

function otherHosts(address: HTMLInputElement): Child {
  const advice =
    "Unpack the zip into a folder of your site. A link preview needs that folder's address for its picture.";
  return h(
    "details",
    { open: address.value !== "" },
    h("summary", {}, "Or on any other host"),
    h("div", { class: "stack" }, h("p", {}, advice), labelled("Address", address)),
  );
}

function summary({ levels }: Game, { maps }: Project): string {
  const left = maps.length - levels.length;
  return `${count(levels.length, "level")}, starting with ${levels[0]}.${left > 0 ? ` Left out: ${count(left, "map")} that no level leads to.` : ""}`;
}

function showForm(project: Project, gathered: Game): void {
  let game = gathered;
  let revision = project.revision;
  const title = h("input", { value: game.title, placeholder: game.title, maxLength: LIMIT_NAME_LENGTH });
  const about = h("input", {
    value: game.about,
    placeholder: "One line, for the title screen",
    maxLength: LIMIT_HINT_LENGTH,
  });
  const address = h("input", {
    inputMode: "url",
    value: addresses.get(project) ?? "",
    placeholder: "https://you.github.io/game/",
  });
  const outcome = h("div", { class: "stack", role: "status" });

  async function makeZip(): Promise<void> {
    const site = siteAddress(address.value);
    addresses.set(project, address.value);
    const [name, line] = [title.value.trim() || game.title, about.value.trim()];
    if (name !== game.title) await saveGameLine(project, game, "NAME", name);
    if (line !== game.about) await saveGameLine(project, game, "ABOUT", line);
    const zip = await withProgress("Making the zip", async (job) => {
      if (revision !== project.revision) game = await gatherGame(project, job, game.levels[0]);
      revision = project.revision;
      return writeZip(await siteOf(game, site, job), job);
    });
    const file = `${safeFileName(game.title)}-web.zip`;
    download(file, zip);
    const badge = site && h("textarea", { readOnly: true, rows: 2, value: badgeMarkdown(site) });
    fill(
      outcome,
      h("p", { class: "good" }, `Downloaded ${file}, ${(zip.size / 1e6).toFixed(1)} MB.`),
      badge && labelled("A Play badge for your README", badge),
    );
  }

  const save = button(
    "Download the zip",
    async () => {
      if (save.hasAttribute("aria-busy")) return;
      save.setAttribute("aria-busy", "true");
      fill(outcome);
      try {
        await makeZip();
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        fill(outcome, h("p", { class: "error", role: "alert" }, formatMessage(error.message)));
      } finally {
        save.removeAttribute("aria-busy");
        outcome.scrollIntoView({ block: "nearest" });
      }
    },
    "primary",
  );
  const body = [
    h(
      "div",
      { class: "publish-game" },
      imageOf(new Blob([game.cover.jpeg], { type: "image/jpeg" })),
      h("div", { class: "stack" }, labelled("Title", title), labelled("About", about)),
    ),
    h("p", { class: "muted" }, summary(game, project)),
    warningList(game),
    itchSteps(),
    otherHosts(address),
    outcome,
  ];
  openDialog(TITLE, body, { class: "publish sticky-actions", actions: save });
  save.focus({ preventScroll: true });
}

export async function showPublish(shell: Shell, project: Project): Promise<void> {
  const shown = shell.openProjects().find((open) => open.project === project)?.path;
  try {
    showForm(project, await withProgress("Checking every level", (job) => gatherGame(project, job, shown)));
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    showRefusal(shell, project, error);
  }
}
