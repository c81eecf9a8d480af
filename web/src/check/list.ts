// All the maps of a project, each with a picture and its verdicts, the playable ones first.

import { mount, patiently } from "../project/mount.ts";
import { thumbnail } from "../project/picture.ts";
import { baseName, folderOf, type MapRef, type Project } from "../project/project.ts";
import { engine } from "../runtime.ts";
import { openDropped } from "../shell/intake.ts";
import type { Page, PlayOptions, Shell } from "../shell/shell.ts";
import { embedded } from "../shell/views.ts";
import { button, fill, h, imageOf } from "../ui/dom.ts";
import { breathe, showAlert, showFailure, withProgress } from "../ui/notices.ts";
import { pickFiles } from "../ui/pickers.ts";
import { count, some } from "../ui/words.ts";
import { addFiles } from "./amend.ts";
import { prose, verdictBadges } from "./diagnostics.ts";
import { drawPlan } from "./plan.ts";
import { showReport } from "./report.ts";
import { type Survey, surveyOf, type Verdict } from "./survey.ts";
import { askAboutSymbols } from "./symbols.ts";

/** A view from the start, or a plan where there can be none. */
async function pictureOf(map: MapRef, verdict: Verdict): Promise<HTMLElement | undefined> {
  if (typeof verdict === "string") return undefined;
  if (!verdict.playable) {
    const plan = async () => drawPlan(engine.plan(await mount(map)), verdict, 384, 216);
    return patiently(map, `Drawing ${baseName(map.path)}`, plan);
  }
  const blob = await thumbnail(map);
  return blob && imageOf(blob);
}

class Section {
  readonly #heading = h("h2");
  readonly #cards = h("ul", { class: "cards" });
  readonly element = h("section", { class: "stack", hidden: true }, this.#heading, this.#cards);
  #firstFlawed: HTMLElement | null = null;

  constructor(private readonly title: string) {}

  /** Maps with nothing to warn of come first. */
  add(card: HTMLElement, clean: boolean): void {
    this.#cards.insertBefore(card, clean ? this.#firstFlawed : null);
    if (!clean) this.#firstFlawed ??= card;
    fill(this.#heading, this.title, " ", h("span", { class: "muted" }, this.#cards.childElementCount));
    this.element.hidden = false;
  }
}

class MapList implements Page {
  readonly element = h("main", { class: "page map-list" });
  readonly #advice = h("div", { class: "stack" });
  readonly #options: PlayOptions = { exit: { label: "All maps", run: () => this.show() } };
  readonly #painters = new Map<Element, () => Promise<void>>();
  readonly #nearby = new IntersectionObserver((entries) => this.#paintSoon(entries), { rootMargin: "300px" });
  #painting = Promise.resolve();
  #survey?: Survey;
  #sections: Section[] = [];
  #listed = new Set<string>();
  #visit = 0;

  constructor(
    private readonly shell: Shell,
    private readonly project: Project,
  ) {}

  show(): void {
    this.shell.show(this);
    this.#check();
  }

  leave(): void {
    this.#visit++;
    this.#nearby.disconnect();
  }

  async drop(files: Project): Promise<void> {
    if (files.maps().length > 0) return openDropped(files);
    await addFiles(this.project, files, this.#missing());
    this.#check();
  }

  async #check(): Promise<void> {
    const visit = ++this.#visit;
    const survey = surveyOf(this.project);
    if (survey !== this.#survey) this.#reset(survey);
    for (const blank of this.#painters.keys()) this.#nearby.observe(blank);
    await withProgress(`Checking ${count(this.project.maps().length, "map")}`, (job) =>
      survey.complete(job, (path, verdict) => {
        if (visit === this.#visit && !this.#listed.has(path)) this.#add(path, verdict);
        return visit === this.#visit;
      }),
    ).catch(showFailure);
    if (visit === this.#visit) this.#advise();
  }

  #reset(survey: Survey): void {
    this.#survey = survey;
    this.#listed.clear();
    this.#painters.clear();
    this.#nearby.disconnect();
    this.#sections = [new Section("Playable"), new Section("Not playable")];
    const header = h(
      "header",
      {},
      !embedded && button("Back", this.shell.home),
      h("h1", {}, this.project.name),
    );
    fill(this.#advice);
    fill(this.element, header, this.#advice, ...this.#sections.map(({ element }) => element));
  }

  #reports() {
    return [...(this.#survey?.verdicts.values() ?? [])].filter((verdict) => typeof verdict !== "string");
  }

  #missing(): string[] {
    return [...new Set(this.#reports().flatMap(({ playable, missing }) => (playable ? missing : [])))];
  }

  #advise(): void {
    const line = (text: string, label: string, run: () => unknown) =>
      h("p", { class: "advice" }, h("span", {}, text), button(label, run, "small"));
    const define = async () => (await askAboutSymbols(this.shell, this.project)) && this.#check();
    const symbols = [
      ...new Set(this.#reports().flatMap(({ unknown }) => unknown.map(({ symbol }) => symbol))),
    ];
    const missing = this.#missing();
    const left = this.project.maps().length - this.#listed.size;
    fill(
      this.#advice,
      left > 0 && line(`${count(left, "map")} not checked yet.`, "Check them", () => this.#check()),
      symbols.length > 0 && line(`Unknown symbols: ${some(symbols, 12)}`, "Say what they mean", define),
      missing.length > 0 && line(`Missing textures: ${some(missing, 3)}`, "Add files", pickFiles),
    );
  }

  #add(path: string, verdict: Verdict): void {
    const map = { project: this.project, path };
    const report = typeof verdict === "string" ? undefined : verdict;
    const reason = report
      ? report.diagnostics.find(({ severity }) => severity === "error")?.message
      : `${verdict}`;
    const explain = () => (report ? showReport(this.shell, map, this.#options) : showAlert(`${verdict}`));
    const blank = h("canvas", { width: 0, height: 0 });
    const face = [
      blank,
      h("strong", {}, baseName(path)),
      h("small", { class: "muted" }, folderOf(path)),
      reason && h("small", { class: "reason" }, prose(reason)),
    ];
    const main = button(face, report?.playable ? () => this.shell.play(map, this.#options) : explain);
    const verdicts =
      report &&
      button(
        verdictBadges(report).flatMap((badge) => [badge, " "]),
        explain,
        "verdicts",
      );
    if (verdicts) verdicts.title = `The report on ${baseName(path)}`;
    const clean = report?.diagnostics.every(({ severity }) => severity === "note") ?? false;
    this.#sections[report?.playable ? 0 : 1].add(h("li", { class: "card" }, main, verdicts), clean);
    this.#listed.add(path);
    this.#painters.set(blank, async () => {
      const picture = await pictureOf(map, verdict);
      if (picture) blank.replaceWith(picture);
    });
    this.#nearby.observe(blank);
  }

  /** Pictures are drawn as they come into view, one at a time. */
  #paintSoon(entries: IntersectionObserverEntry[]): void {
    for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
      this.#painting = this.#painting
        .then(async () => {
          const paint = this.#painters.get(target);
          if (!paint || !target.isConnected) return;
          this.#painters.delete(target);
          this.#nearby.unobserve(target);
          await paint();
          await breathe();
        })
        .catch(showFailure);
    }
  }
}

export function showMapList(shell: Shell, project: Project): void {
  new MapList(shell, project).show();
}
