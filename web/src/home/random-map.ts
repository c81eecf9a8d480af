// Asks for a seed, a size and a theme, and plays the map that the engine makes of them.

import type { Theme } from "#api";
import { engine } from "../engine/instance.ts";
import { fileOf, Project } from "../project/project.ts";
import type { Shell } from "../shell/shell.ts";
import { openDialog } from "../ui/dialog.ts";
import { button, download, field, h } from "../ui/dom.ts";

const THEMES: Record<Theme, string> = {
  tide: "Harbour: fight",
  campus: "Campus: stay unseen",
  medina: "Medina: fight",
  maze: "A plain maze, strict 42",
};
const SIDES = { 24: "Small, 24 × 24", 40: "Medium, 40 × 40", 64: "Large, 64 × 64", 128: "Huge, 128 × 128" };

const choice = (labels: Record<string, string>, value: string) =>
  h(
    "select",
    { value },
    Object.entries(labels).map(([key, label]) => h("option", { value: key }, label)),
  );

export function showRandomMap(shell: Shell): void {
  const theme = choice(THEMES, "medina");
  const side = choice(SIDES, "40");
  const value = String(Math.floor(Math.random() * 1e6));
  const seed = h("input", { type: "number", min: "0", max: String(2 ** 31 - 1), required: true, value });

  const withMap = (use: (path: string, text: string) => unknown) => () => {
    if (!seed.reportValidity()) return;
    const size = Number(side.value);
    const options = { seed: seed.valueAsNumber, width: size, height: size, theme: theme.value as Theme };
    use(`${theme.value}-${options.seed}.cub`, engine.api.generate(options));
  };
  const play = withMap((path, text) => {
    const project = new Project(`Random ${theme.value} ${seed.value}`, "made");
    project.write(path, fileOf(text));
    shell.play({ project, path });
  });
  const save = withMap((path, text) => download(path, new Blob([text])));
  seed.addEventListener("keyup", (event) => event.key === "Enter" && play());

  const note = h("p", { class: "muted" });
  theme.onchange = () => {
    // A harbour's rooms need more space than the smallest size has.
    side.options[0].disabled = theme.value === "tide";
    if (side.selectedOptions[0].disabled) side.selectedIndex = 1;
    const goal = theme.value === "maze" ? "A plain maze has no goal: it is for walking." : "It can be won.";
    note.textContent = `The same three choices always give the same map. ${goal}`;
  };
  theme.dispatchEvent(new Event("change"));
  openDialog("Random map", [field("Theme", theme), field("Size", side), field("Seed", seed), note], {
    class: "form",
    actions: [button("Play", play, "primary"), button("Download the .cub", save)],
  });
}
