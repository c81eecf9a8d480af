// Keeps projects in My maps as their files change. Work that cannot be stored stays here, in sight, until
// it is stored or downloaded, and the tab asks before it closes on it.

import { fileOf, isAsset, isMap, Project, type ProjectFile } from "../project/project.ts";
import { engine } from "../runtime.ts";
import { breathe, Refusal, showAlert, showToast } from "../ui/notices.ts";
import { checksum, inPieces } from "./bytes.ts";
import { addEntry, announceChange, type Entry, readEntry, type StoredFile, updateEntry } from "./store.ts";

interface Keeping {
  entry?: Entry;
  /** The save under way, and the one that waits for it. */
  running?: Promise<boolean>;
  waiting?: Promise<boolean>;
  alert?: HTMLElement;
}

const keepings = new WeakMap<Project, Keeping>();
const storedForms = new WeakMap<ProjectFile, StoredFile>();
/** Projects with edits that exist nowhere else, and how many have been made since their last save. */
const edits = new Map<Project, number>();
/** Projects that storage has refused. */
export const unsaved = new Set<Project>();

addEventListener("beforeunload", (event) => {
  if (edits.size > 0) event.preventDefault();
});

async function storedForm(file: ProjectFile): Promise<StoredFile> {
  let form = storedForms.get(file);
  if (!form) {
    const bytes = await file.read();
    let sum: number | undefined;
    await inPieces(bytes, 4 << 20, breathe, (piece) => {
      sum = checksum(piece, sum);
    });
    form = { blob: new Blob([bytes]), digest: `${bytes.length}:${sum}` };
    storedForms.set(file, form);
  }
  return form;
}

const needsOfMaps = new WeakMap<ProjectFile, string[]>();

/** The files that its maps use. An image may have any name, and only the engine can tell it from a source. */
async function usedFiles(project: Project): Promise<Set<string>> {
  const used = new Set<string>();
  const folder = engine.createProject(project.files.keys());
  try {
    for (const [path, file] of [...project.files].filter(([path]) => isMap(path))) {
      if (!needsOfMaps.has(file)) {
        const text = await project.readText(path).catch(() => "");
        needsOfMaps.set(file, engine.needs({ project: folder, path, text }).project);
      }
      for (const name of needsOfMaps.get(file) ?? []) used.add(name);
    }
  } finally {
    folder.close();
  }
  return used;
}

/** Its maps, images and sound. One that cannot be read, as in a damaged zip, is reported when a map needs it. */
export async function storedFiles(project: Project): Promise<Map<string, StoredFile>> {
  const isKept = ([path, file]: [string, ProjectFile]) => isAsset(path) || storedForms.has(file);
  const used = [...project.files].every(isKept) ? undefined : await usedFiles(project);
  const files = new Map<string, StoredFile>();
  for (const [path, file] of [...project.files].filter((one) => isKept(one) || used?.has(one[0]))) {
    const form = await storedForm(file).catch(() => undefined);
    if (form) files.set(path, form);
  }
  return files;
}

/** Why storage failed, as a sentence. */
export function storageProblem(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  const full = error instanceof DOMException && error.name === "QuotaExceededError";
  return full ? "This browser's storage is full." : "This browser does not let the page store anything.";
}

export async function downloadProject(project: Project): Promise<void> {
  const files = [...(await storedFiles(project))].map(([path, { blob }]) => [path, fileOf(blob)] as const);
  await (await import("./archive.ts")).downloadFiles(project.name, new Map(files));
  edits.delete(project);
}

async function store(project: Project, keeping: Keeping): Promise<void> {
  const files = await storedFiles(project);
  if (![...files.keys()].some(isMap)) return;
  const base = keeping.entry;
  const entry = await (base
    ? updateEntry(base, files)
    : addEntry(project.name, files, () => project.origin !== "made"));
  if (base && entry.id !== base.id)
    showToast(`“${base.name}” was changed or deleted elsewhere, so your version is now “${entry.name}”.`);
  if (!base) navigator.storage?.persist?.().catch(() => {});
  keeping.entry = entry;
  project.libraryId = entry.id;
  project.name = entry.name;
}

async function save(project: Project, keeping: Keeping): Promise<boolean> {
  const editCount = edits.get(project);
  try {
    await store(project, keeping);
    if (edits.get(project) === editCount) edits.delete(project);
    if (unsaved.delete(project)) announceChange();
    keeping.alert?.remove();
    return true;
  } catch (error) {
    if (unsaved.has(project)) return false;
    unsaved.add(project);
    announceChange();
    keeping.alert = showAlert(
      `${storageProblem(error)} “${project.name}” will be gone when this tab closes.`,
      {
        label: "Download it",
        run: () => downloadProject(project),
      },
    );
    return false;
  }
}

/** Resolves, with whether it worked, once the project is stored as it is now. */
export function keep(project: Project): Promise<boolean> {
  const keeping = keepings.get(project) ?? {};
  keepings.set(project, keeping);
  keeping.waiting ??= Promise.resolve(keeping.running).then(() => {
    keeping.waiting = undefined;
    keeping.running = save(project, keeping);
    return keeping.running;
  });
  return keeping.waiting;
}

/** For a change made in the page, of which there is no other copy. */
export function keepEdit(project: Project): Promise<boolean> {
  edits.set(project, (edits.get(project) ?? 0) + 1);
  return keep(project);
}

/** Those with edits that storage has refused and that have not been downloaded since. */
export function atRisk(): Project[] {
  return [...unsaved].filter((project) => edits.has(project));
}

export function discard(project: Project): void {
  edits.delete(project);
  unsaved.delete(project);
  announceChange();
}

export async function openKept(id: string): Promise<Project> {
  const { entry, files } = await readEntry(id);
  const project = new Project(entry.name, "library");
  for (const [path, form] of files) {
    const file = fileOf(form.blob);
    storedForms.set(file, form);
    project.files.set(path, file);
  }
  project.libraryId = id;
  keepings.set(project, { entry });
  return project;
}
