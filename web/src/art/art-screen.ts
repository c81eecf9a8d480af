// "Your game's art": what each symbol, the sky, the weapon, the intro and the music are taken to be, and why.

import "./art.css";
import { baseName, GAME_FILE } from "../base/paths.ts";
import { count } from "../base/words.ts";
import { gameFileFaults } from "../check/diagnostics.ts";
import { library } from "../library/instance.ts";
import type { MapRef, Project } from "../project/project.ts";
import { ART_TITLE } from "../shell/art-summary.ts";
import { rankMaps } from "../shell/best-map.ts";
import { reloadSession, session } from "../shell/session.ts";
import type { Shell } from "../shell/shell.ts";
import { openDialog } from "../ui/dialog.ts";
import { button, download, fill, h } from "../ui/dom.ts";
import { clearAlerts, showFailure } from "../ui/notices.ts";
import { withProgress } from "../ui/progress-bar.ts";
import { saveAnswer } from "./answers.ts";
import { artRow, type RowContext } from "./art-row.ts";
import { type Entry, type GameArt, gatherArt } from "./gather.ts";
import { Previews } from "./previews.ts";

const MAPS_READ = 300;

class ArtScreen {
  readonly body = h("div", { class: "stack" });
  readonly previews = new Previews();
  readonly save = button(`Download ${GAME_FILE}`, () => this.download());
  /** Each change waits for the one before. */
  changes = Promise.resolve();
  private waiting = 0;
  private readonly beforeKindChange = new Map<string, string>();

  constructor(
    private readonly shell: Shell,
    private readonly first: MapRef,
    private game: GameArt,
    private readonly unread: number,
  ) {
    this.render();
  }

  private render(): void {
    const { entries, gameFile, report } = this.game;
    const focused = (document.activeElement as HTMLElement | null)?.dataset.control;
    this.previews.clear();
    const context: RowContext = {
      shell: this.shell,
      previews: this.previews,
      gameFile,
      beforeKindChange: this.beforeKindChange,
      answer: (name, value) => {
        this.waiting++;
        this.changes = this.changes.then(() => this.answer(name, value)).catch(showFailure);
      },
    };
    const section = (title: string, picks: (entry: Entry) => boolean) => {
      const rows = entries.filter(picks).map((entry) => artRow(entry, context));
      return rows.length > 0 && [h("h3", { class: "eyebrow" }, title), h("ul", { class: "art-rows" }, rows)];
    };
    const isHere = ({ map }: Entry) => map.path === this.first.path;
    const isShown = ({ art, map }: Entry) => !art.symbol && (art.reason !== "map" || isHere({ art, map }));
    fill(
      this.body,
      h(
        "p",
        { class: "muted" },
        "What was found in your project, and why. What you change here goes to ",
        h("code", {}, gameFile),
        ", never into your maps.",
      ),
      gameFileFaults(report),
      section(`Symbols in ${baseName(this.first.path)}`, (entry) => entry.art.symbol !== "" && isHere(entry)),
      section("The whole game", isShown),
      section("Symbols in other maps", (entry) => entry.art.symbol !== "" && !isHere(entry)),
      this.unread > 0 &&
        h("p", { class: "muted" }, `Not read: ${count(this.unread, "map")}. Play one to see its art.`),
    );
    this.save.disabled = !this.first.project.files.has(gameFile);
    // "Back to the guess" is gone once it is pressed, so the row's first control takes the focus.
    const controls = [...this.body.querySelectorAll<HTMLElement>("[data-control]")];
    const row = focused?.replace(/\w+$/, "");
    const heir = controls.find(({ dataset }) => row && dataset.control?.startsWith(row));
    (controls.find(({ dataset }) => dataset.control === focused) ?? heir)?.focus({ preventScroll: true });
  }

  private async answer(name: string, value: string): Promise<void> {
    const { project } = this.first;
    this.waiting--;
    clearAlerts();
    await saveAnswer(project, this.game.gameFile, { name, value, isAnswer: true });
    if (this.waiting > 0) return;
    const others = new Set(this.game.entries.map(({ map }) => map.path));
    others.delete(this.first.path);
    this.game = await withProgress("Changing the art", (job) => gatherArt(this.first, [...others], job));
    if (this.body.isConnected && this.waiting === 0) this.render();
    if (session?.map.project === project) await reloadSession();
  }

  private async download(): Promise<void> {
    const { project } = this.first;
    const { gameFile } = this.game;
    download(GAME_FILE, new Blob([await project.read(gameFile)]));
    project.edited.delete(gameFile);
    if (project.edited.size === 0) await library.markDownloaded(project, project.revision);
  }
}

export async function showArt(shell: Shell, project: Project, path?: string): Promise<boolean> {
  const { revision } = project;
  const screen = await withProgress("Looking at the art", async (job) => {
    const { best, others, tests } = await rankMaps(project, job);
    const first = { project, path: path ?? best ?? others[0] ?? tests[0] };
    const rest = [...(best ? [best] : []), ...others].filter((one) => one !== first.path);
    const game = await gatherArt(first, rest.slice(0, MAPS_READ), job);
    return new ArtScreen(shell, first, game, rest.length - MAPS_READ);
  });
  const done = button("Done", () => dialog.close(), "primary");
  const dialog = openDialog(ART_TITLE, screen.body, { class: "wide art", actions: [done, screen.save] });
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
  screen.previews.close();
  await screen.changes;
  return project.revision !== revision;
}
