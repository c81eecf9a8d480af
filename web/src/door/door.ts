// Fills the front door of index.html with the built-in game and the ways into it.

import { type BuiltinMap, heroPicture } from "../builtin/index.ts";
import { levelsOf, levelToPlay, refOf } from "../campaign.ts";
import { features } from "../features.ts";
import { engineStarted } from "../runtime.ts";
import { shell } from "../shell/index.ts";
import { fullScreenButton, settingsButton } from "../shell/menus.ts";
import { bestOnLevel, levelToContinue } from "../store/progress.ts";
import { button, byId, fill, h } from "../ui/dom.ts";
import { pickFiles, pickFolder } from "../ui/pickers.ts";
import { clock } from "../ui/words.ts";

const EPISODES = {
  campus: ["Campus", "A coding school at night. Find your lanyard, and keep out of the warden's sight."],
  medina: ["Medina", "An old town from dusk to dark. Drive out the spirits of smoke and sand."],
};
type Episode = keyof typeof EPISODES;

const numberOf = (level: BuiltinMap) => levelsOf(level.episode).indexOf(level) + 1;

function start(level: BuiltinMap): void {
  shell.play(refOf(level), { intro: level.episode !== "plain" && numberOf(level) === 1 });
}

// The browser's own lazy loading reaches so far ahead that every picture would compete with the engine.
const nearby = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting && target instanceof HTMLImageElement) target.src ||= target.dataset.picture ?? "";
    }
  },
  { rootMargin: "100px" },
);

function pictureOf(level: BuiltinMap): HTMLImageElement {
  const picture = h("img", { fetchPriority: "low", alt: "", "data-picture": level.picture });
  nearby.observe(picture);
  return picture;
}

function levelCard(level: BuiltinMap): HTMLElement {
  const best = bestOnLevel(level.path);
  const times = best
    ? h("small", { class: "good" }, `✓ ${clock(best.seconds, 2)}${best.easy ? " easier" : ""}`)
    : level.par > 0 && h("small", {}, `par ${clock(level.par)}`);
  const face = [
    pictureOf(level),
    level.episode !== "plain" && h("span", { class: "level-number" }, numberOf(level)),
    h("strong", {}, level.title),
    times,
  ];
  return h(
    "li",
    { class: "card" },
    button(face, () => start(level)),
  );
}

function episodeSection(episode: Episode, index: number) {
  const [title, blurb] = EPISODES[episode];
  const levels = levelsOf(episode);
  const won = levels.filter(({ path }) => bestOnLevel(path)).length;
  const eyebrow = `Episode ${index + 1}${won > 0 ? ` · ${won} of ${levels.length} won` : ""}`;
  return h(
    "section",
    { class: `episode ${episode}`, "aria-label": title, hidden: levels.length === 0 },
    h(
      "header",
      { class: "heading" },
      h("p", { class: "eyebrow" }, eyebrow),
      h("h2", {}, title),
      h("p", {}, blurb),
    ),
    h("ul", { class: "cards levels" }, levels.map(levelCard)),
  );
}

/** Draws all that depends on the player's progress. */
export function showProgress(): void {
  nearby.disconnect();
  const level = levelToPlay();
  const play = button(levelToContinue() ? "Continue" : "Play", () => start(level), "primary");
  play.setAttribute("aria-describedby", "hero-level");
  const place = `${level.episode} · level ${numberOf(level)}`;
  fill(
    byId("hero-start"),
    play,
    h("p", { id: "hero-level" }, h("span", { class: "eyebrow" }, place), level.title),
  );
  fill(byId("episodes"), (Object.keys(EPISODES) as Episode[]).map(episodeSection));
  fill(byId("plain-maps"), levelsOf("plain").map(levelCard));
}

export function openDoor(): void {
  const random = async () => {
    const [{ showRandomMap }] = await Promise.all([import("./random.ts"), engineStarted]);
    showRandomMap(shell);
  };
  const make = () => engineStarted.then(() => features.edit(shell));
  fill(byId("hero-picture"), h("img", { src: heroPicture, alt: "" }));
  fill(byId("door-tools"), settingsButton("small"), fullScreenButton("small"));
  fill(
    byId("hero-more"),
    button("Upload a map", pickFiles),
    button("Random map", random),
    button("Make a map", make),
  );
  fill(
    byId("workshop-actions"),
    button("Choose a folder", pickFolder, "primary"),
    button("Choose files or a zip", pickFiles),
  );
  showProgress();
}

/** The parts that need the engine. */
export function furnishDoor(): void {
  byId("library").hidden = false;
  features.library(shell, byId("shelf"));
}
