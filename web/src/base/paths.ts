// Paths within a project, with forward slashes, and what their endings say.

import { IMAGE_ENDINGS, SOUND_ENDINGS } from "#api";

const endsWithAny = (path: string, endings: string[]) =>
  endings.some((ending) => path.toLowerCase().endsWith(ending));

export const isMap = (path: string) => /\.cub$/i.test(path);
export const isImage = (path: string) => endsWithAny(path, IMAGE_ENDINGS);
export const isSound = (path: string) => endsWithAny(path, SOUND_ENDINGS);
export const isRecording = (path: string) => /\.cubrec$/i.test(path);
export const isZip = (path: string) => /\.zip$/i.test(path);
export const GAME_FILE = "game.cubcast";
export const EVIDENCE_FILE = "evidence.cubcast";
export const isGameFile = (path: string) => baseName(path) === GAME_FILE;
/** The two files that hold for all the maps below them. */
export const isProjectFile = (path: string) => [GAME_FILE, EVIDENCE_FILE].includes(baseName(path));
/** What is worth keeping of a repository. */
export const isAsset = (path: string) => isMap(path) || isImage(path) || isSound(path) || isProjectFile(path);

/** What version control and file managers leave behind, and names that hold control characters. */
export const isClutter = (path: string) =>
  /(^|\/)(\.git|__MACOSX|node_modules|\.DS_Store|\._[^/]*)(\/|$)|\p{Cc}/u.test(path);

export const baseName = (path: string) => path.slice(path.lastIndexOf("/") + 1);
/** A map's name, without its folder and ending. */
export const stemOf = (path: string) => baseName(path).replace(/\.cub$/i, "");
/** With its closing slash; empty at the root. */
export const folderOf = (path: string) => path.slice(0, path.lastIndexOf("/") + 1);

/** The names in a path of either slash, with accents composed, since macOS stores them decomposed. */
export const segmentsOf = (path: string) =>
  path
    .normalize()
    .split(/[\\/]/)
    .filter((part) => part !== "" && part !== ".");

/** As a map must spell it. */
export const quoted = (path: string) => (path.includes(" ") ? `"${path}"` : path);

/** With numbers by their value, so that 2 comes before 10. */
export const naturalOrder = new Intl.Collator("en", { numeric: true }).compare;

/** A name that any file system takes. */
export const safeFileName = (name: string) =>
  name
    .replace(/[^\p{L}\p{M}\p{N} _()-]+/gu, "_")
    .slice(0, 80)
    .trim() || "map";

/** With `suffix` before its ending. */
export const withSuffix = (path: string, suffix: string) =>
  path.replace(/(\.[^./]*)?$/, (ending) => suffix + ending);

/** Without the “ (2)” that tells it from another. */
export const withoutCopyNumber = (name: string) => name.replace(/ \(\d\d?\)$/, "");
