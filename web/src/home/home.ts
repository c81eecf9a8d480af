// Fills the home page of index.html with the built-in game and the ways into it.

import { clock } from "../base/words.ts";
import { levelNamed, levelsOf, refOf } from "../builtin/campaign.ts";
import { type BuiltinMap, builtinMaps, heroPicture } from "../builtin/index.ts";
import { engineStarted } from "../engine/instance.ts";
import { fullScreenButton } from "../menus/buttons.ts";
import type { Shell } from "../shell/shell.ts";
import { progress } from "../shell/stores.ts";
import { DIFFICULTY_WORDS } from "../storage/settings.ts";
import { button, byId, fill, h } from "../ui/dom.ts";
import { pickFiles, pickFolder } from "../ui/pickers.ts";
import { rankBadge } from "../ui/rank.ts";

const EPISODES = {
  tide: [
    "The Tide Works",
    "A storm coast, overrun by its own clockwork. Fight your way to the lighthouse, and light it.",
  ],
  campus: ["Campus", "A coding school at night. Find your lanyard, and keep out of the warden's sight."],
  medina: ["Medina", "An old town from dusk to dark. Drive out the spirits of smoke and sand."],
};
type Episode = keyof typeof EPISODES;

const numberOf = (level: BuiltinMap) => levelsOf(level.episode).indexOf(level) + 1;

/** The level that the main button starts. */
export const levelToPlay = () => levelNamed(progress.levelToContinue) ?? builtinMaps[0];

function start(shell: Shell, level: BuiltinMap): void {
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

const pictureOf = (address: string) => h("img", { fetchPriority: "low", alt: "", "data-picture": address });

/** Each picture is fetched when it comes into view. */
export function showPictures(): void {
  nearby.disconnect();
  for (const picture of document.querySelectorAll("[data-picture]")) nearby.observe(picture);
}

function levelCard(shell: Shell, level: BuiltinMap): HTMLElement {
  const best = progress.bestOnLevel(level.path);
  const rank = progress.rankOnLevel(level.path);
  const times = best
    ? h("small", { class: "good" }, `✓ ${clock(best.seconds, 2)} ${DIFFICULTY_WORDS[best.difficulty]}`.trim())
    : level.par > 0 && h("small", {}, `par ${clock(level.par)}`);
  const face = [
    pictureOf(level.picture),
    level.episode !== "plain" && h("span", { class: "level-number" }, numberOf(level)),
    h("strong", {}, level.title),
    times,
    rank && rankBadge(rank),
  ];
  return h(
    "li",
    { class: "card" },
    button(face, () => start(shell, level)),
  );
}

function episodeSection(shell: Shell, episode: Episode) {
  const [title, blurb] = EPISODES[episode];
  const levels = levelsOf(episode);
  const won = levels.filter(({ path }) => progress.bestOnLevel(path) ?? progress.rankOnLevel(path)).length;
  const eyebrow = won > 0 ? `${won} of ${levels.length} won` : `${levels.length} levels`;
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
    h(
      "ul",
      { class: "cards levels" },
      levels.map((level) => levelCard(shell, level)),
    ),
  );
}

/** Draws all that depends on the player's progress. */
export function showProgress(shell: Shell): void {
  const level = levelToPlay();
  const play = button(progress.levelToContinue ? "Continue" : "Play", () => start(shell, level), "primary");
  play.setAttribute("aria-describedby", "hero-level");
  const place = `${EPISODES[level.episode as Episode][0]} · level ${numberOf(level)}`;
  fill(
    byId("hero-start"),
    play,
    h("p", { id: "hero-level" }, h("span", { class: "eyebrow" }, place), level.title),
  );
  fill(
    byId("episodes"),
    (Object.keys(EPISODES) as Episode[]).map((episode) => episodeSection(shell, episode)),
  );
  fill(
    byId("plain-maps"),
    levelsOf("plain").map((level) => levelCard(shell, level)),
  );
}

export function fillHome(shell: Shell): void {
  const random = async () => {
    const [{ showRandomMap }] = await Promise.all([import("./random-map.ts"), engineStarted]);
    showRandomMap(shell);
  };
  const daily = async () => {
    const [{ playDay }] = await Promise.all([import("./level-of-the-day.ts"), engineStarted]);
    await playDay(shell);
  };
  byId("daily").append(button("Today's level", daily));
  fill(byId("hero-picture"), pictureOf(heroPicture));
  fill(byId("home-tools"), button("Settings", shell.showSettings, "small"), fullScreenButton("small"));
  fill(
    byId("hero-more"),
    button("Upload a map", pickFiles),
    button("Random map", random),
    button("Make a map", () => shell.edit()),
    button("Invite friends", shell.playTogether),
  );
  fill(
    byId("drop-zone-actions"),
    button("Choose a folder", pickFolder, "primary"),
    button("Choose files or a zip", pickFiles),
    button("Images to XPM", shell.showConverter),
  );
  showProgress(shell);
}
