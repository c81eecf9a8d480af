// All the maps of a project, each with a picture and its verdicts: the best first, and the test maps folded away.

import "./check.css";
import { UserError } from "../base/errors.ts";
import { baseName, folderOf } from "../base/paths.ts";
import { count, some } from "../base/words.ts";
import { engine } from "../engine/instance.ts";
import type { MapRef, Project } from "../project/project.ts";
import { ART_TITLE } from "../shell/art-summary.ts";
import { rankMaps } from "../shell/best-map.ts";
import { playGame } from "../shell/game.ts";
import type { OpenProject, Page, PlayOptions, Shell } from "../shell/shell.ts";
import { THUMBNAIL_SIZE, thumbnail } from "../shell/thumbnail.ts";
import { embedded } from "../shell/views.ts";
import { button, fill, h, imageOf } from "../ui/dom.ts";
import { LazyPainter } from "../ui/lazy-painter.ts";
import { showAlert, showFailure } from "../ui/notices.ts";
import { pickFiles } from "../ui/pickers.ts";
import { withProgress, withProgressIfLarge } from "../ui/progress-bar.ts";
import { formatMessage, verdictBadges } from "./diagnostics.ts";
import { drawOverview } from "./map-overview.ts";
import { type CheckResult, checkOf, type ProjectCheck, usageIn } from "./project-check.ts";

/** A view from the start, or from above where there can be none. */
async function pictureOf(map: MapRef, result: CheckResult): Promise<HTMLElement | undefined> {
  if (result instanceof UserError) return undefined;
  if (!result.playable) {
    const { width, height } = THUMBNAIL_SIZE;
    return withProgressIfLarge(map, `Drawing ${baseName(map.path)}`, async () =>
      drawOverview(engine.api.mapContents(await engine.mounts.load(map)), result, width, height),
    );
  }
  const blob = await thumbnail(map);
  return blob && imageOf(blob);
}

/** Why it cannot be played. A test map that can still has the reason why a cub3D must refuse it. */
function reasonOf(result: CheckResult, isTest: boolean): string | undefined {
  if (result instanceof UserError) return result.message;
  const error = result.diagnostics.find(({ severity }) => severity === "error");
  return (error ?? result.diagnostics.find(({ breaksStrict }) => isTest && breaksStrict))?.message;
}

class Section {
  private readonly heading = h("h2");
  private readonly cards = h("ul", { class: "cards" });
  readonly element: HTMLElement;
  private firstFlawed: HTMLElement | null = null;

  constructor(
    private readonly title: string,
    isFolded = false,
  ) {
    this.element = isFolded
      ? h("details", { hidden: true }, h("summary", {}, this.heading), this.cards)
      : h("section", { class: "stack", hidden: true }, this.heading, this.cards);
  }

  /** Maps with nothing to warn of come first. */
  add(card: HTMLElement, clean: boolean): void {
    this.cards.insertBefore(card, clean ? this.firstFlawed : null);
    if (!clean) this.firstFlawed ??= card;
    fill(this.heading, this.title, " ", h("span", { class: "muted" }, this.cards.childElementCount));
    this.element.hidden = false;
  }
}

class MapList implements Page {
  readonly element = h("main", { class: "page map-list" });
  private readonly advice = h("div", { class: "stack" });
  readonly options: PlayOptions = { exit: { label: "All maps", run: () => this.show() } };
  private readonly painter = new LazyPainter("300px");
  private check?: ProjectCheck;
  private sections: Section[] = [];
  private best?: string;
  private listed = new Set<string>();
  /** Goes up to call off the checking that is under way. */
  private generation = 0;
  private stopFollowing?: () => void;

  constructor(
    private readonly shell: Shell,
    private readonly project: Project,
  ) {}

  get showing(): OpenProject {
    return { project: this.project, options: this.options };
  }

  show(): void {
    this.shell.show(this);
    this.stopFollowing?.();
    this.stopFollowing = this.project.onChange(() => this.refresh());
    this.refresh();
  }

  leave(): void {
    this.generation++;
    this.stopFollowing?.();
  }

  private async refresh(): Promise<void> {
    const generation = ++this.generation;
    const check = checkOf(this.project);
    if (check !== this.check) this.reset(check);
    const list = (path: string, result: CheckResult) => {
      if (generation === this.generation && !this.listed.has(path)) this.add(path, result);
      return generation === this.generation;
    };
    await withProgress(`Checking ${count(this.project.maps.length, "map")}`, async (job) => {
      const { best, others, tests } = await rankMaps(this.project, job);
      this.best = best;
      await check.complete(job, list, [...(best ? [best] : []), ...others, ...tests]);
    }).catch(showFailure);
    if (generation === this.generation) this.advise();
  }

  private reset(check: ProjectCheck): void {
    this.check = check;
    this.listed.clear();
    this.painter.clear();
    this.sections = [new Section("Playable"), new Section("Not playable"), new Section("Test maps", true)];
    const header = h(
      "header",
      {},
      !embedded && button("Back", this.shell.home),
      h("h1", {}, this.project.name),
      button(ART_TITLE, () => this.shell.showArt(this.project)),
    );
    fill(this.advice);
    fill(this.element, header, this.advice, ...this.sections.map(({ element }) => element));
  }

  private advise(): void {
    const line = (text: string, label: string, run: () => unknown) =>
      h("p", { class: "advice" }, h("span", {}, text), button(label, run, "small"));
    const define = () => this.shell.showArt(this.project);
    const reports = this.check?.reportsInEarnest ?? [];
    const symbols = [...new Set(reports.flatMap(({ unknown }) => unknown))];
    const { missing, broken } = usageIn(reports);
    const tests = this.sections[2].element as HTMLDetailsElement;
    tests.open ||= this.sections.every(({ element }) => element.hidden || element === tests);
    const left = this.project.maps.length - this.listed.size;
    fill(
      this.advice,
      left > 0 && line(`${count(left, "map")} not checked yet.`, "Check them", () => this.refresh()),
      symbols.length > 0 && line(`Unknown symbols: ${some(symbols, 12)}`, "Give them a meaning", define),
      missing.length > 0 &&
        line(`Missing textures: ${some(missing.map(baseName), 3)}`, "Add files", pickFiles),
      broken.length > 0 && line(`Not a picture: ${some(broken, 3)}`, "Replace files", pickFiles),
    );
  }

  private add(path: string, result: CheckResult): void {
    const map = { project: this.project, path };
    const report = result instanceof UserError ? undefined : result;
    const isTest = path !== this.best && engine.api.mapIsTest(path);
    const reason = reasonOf(result, isTest);
    const explain = () => (report ? this.shell.showReport(map, this.options) : showAlert(`${reason}`));
    const blank = h("canvas", { width: 0, height: 0 });
    const face = [
      blank,
      h("strong", {}, baseName(path)),
      h("small", { class: "muted" }, folderOf(path)),
      reason &&
        h("small", { class: `reason ${report?.playable ? "warning" : "error"}` }, formatMessage(reason)),
    ];
    const main = button(face, report?.playable ? () => this.shell.play(map, this.options) : explain);
    const verdicts =
      report &&
      button(
        verdictBadges(report).flatMap((badge) => [badge, " "]),
        explain,
        "verdicts",
      );
    if (verdicts) verdicts.title = `The report on ${baseName(path)}`;
    const clean = report?.diagnostics.every(({ severity }) => severity === "note") ?? false;
    const section = this.sections[isTest ? 2 : report?.playable ? 0 : 1];
    section.add(h("li", { class: "card" }, main, verdicts), clean || path === this.best);
    this.listed.add(path);
    const paint = async () => blank.replaceWith((await pictureOf(map, result)) ?? blank);
    this.painter.add(blank, () => paint().catch(showFailure));
  }
}

export async function playBestMap(shell: Shell, project: Project): Promise<void> {
  const list = new MapList(shell, project);
  const { best, isGame } = await withProgress(`Opening ${project.name}`, (job) => rankMaps(project, job));
  const options = { ...list.options, intro: true, opensGame: true };
  if (best && isGame) await playGame(shell, { project, path: best }, options);
  else list.show();
}
