// What "Make a map" can start from.

import type { Bytes } from "../../base/bytes.ts";
import { fileOf, type MapRef, NEW_MAP_PATH, Project } from "../../project/project.ts";
import { rankMaps } from "../../shell/best-map.ts";
import { thumbnail } from "../../shell/thumbnail.ts";
import { openDialog } from "../../ui/dialog.ts";
import { button, fill, h, imageOf } from "../../ui/dom.ts";
import room from "./room.cub?raw";
import "./templates.css";

interface Template {
  label: string;
  about: string;
  /** A new project, and the map at which the editor opens. */
  make(): Promise<MapRef>;
}

export function newProject(name: string, files: Iterable<readonly [string, Bytes | string]>): Project {
  const project = new Project(name, "made");
  for (const [path, content] of files) project.write(path, fileOf(content));
  return project;
}

const TEMPLATES: Template[] = [
  {
    label: "An empty room",
    about: "One map, to draw on from the start",
    make: async () => ({ project: newProject("My map", [[NEW_MAP_PATH, room]]), path: NEW_MAP_PATH }),
  },
  {
    label: "A game of three levels",
    about: "A lost cat, a lever, an ambush and a boss, to play, take apart and make your own",
    async make() {
      const project = newProject("Saffron", (await import("./game-files.ts")).files);
      return { project, path: (await rankMaps(project)).best ?? project.maps[0] };
    },
  },
];

/** Resolves with undefined if none is chosen. */
export function chooseTemplate(): Promise<MapRef | undefined> {
  return new Promise((resolve) => {
    const card = ({ label, about, make }: Template) => {
      const picture = h("span", { class: "template-picture" });
      // The card works without its picture, and choosing it reports whatever went wrong here.
      make()
        .then(thumbnail)
        .then((view) => view && fill(picture, imageOf(view)))
        .catch(() => {});
      const choose = () => {
        resolve(make());
        dialog.close();
      };
      return h(
        "li",
        { class: "card" },
        button([picture, h("strong", {}, label), h("small", { class: "muted" }, about)], choose),
      );
    };
    const dialog = openDialog("Start from", h("ul", { class: "cards" }, TEMPLATES.map(card)), {
      class: "templates",
    });
    dialog.addEventListener("close", () => resolve(undefined));
  });
}
