// The user's answers about a game's art, as lines of the page's copy of its game.cubcast.

import type { GameLine } from "#api";
import { type Bytes, textOf } from "../base/bytes.ts";
import { isGameFile } from "../base/paths.ts";
import { engine } from "../engine/instance.ts";
import { readOrEmpty } from "../project/limits.ts";
import { type Files, fileOf, type Project } from "../project/project.ts";

const answersIn = (text: Bytes) => engine.api.gameLines(text).filter(({ isAnswer }) => isAnswer);

/** An empty value takes the line out, and a file that is left empty goes too. */
export async function saveAnswer(project: Project, gameFile: string, line: GameLine): Promise<void> {
  const text = engine.api.setAnswer(await readOrEmpty(project.files, gameFile), line);
  if (textOf(text).trim()) return project.write(gameFile, fileOf(text));
  project.edited.delete(gameFile);
  project.update([[gameFile, undefined]]);
}

/**
 * Newer files for a project, with its answers in each game.cubcast among them. One that has answers of its own
 * comes from a download, and stands as it is unless more were given here since.
 */
export async function withAnswersOf(project: Project, files: Files): Promise<Files> {
  const answered = new Map(files);
  for (const path of project.projectFiles.filter((one) => isGameFile(one) && files.has(one))) {
    const answers = answersIn(await project.read(path));
    const text = await readOrEmpty(files, path);
    if (answers.length === 0 || (answersIn(text).length > 0 && !project.edited.has(path))) continue;
    answered.set(path, fileOf(answers.reduce((sum, answer) => engine.api.setAnswer(sum, answer), text)));
  }
  return answered;
}

/** Gives a project that has just arrived the answers of an earlier copy of it. */
export async function inheritAnswers(project: Project, earlier: Project): Promise<void> {
  const paths = earlier.projectFiles.filter(isGameFile);
  const own = new Map(paths.map((path) => [path, project.files.get(path) ?? fileOf("")]));
  for (const [path, file] of await withAnswersOf(earlier, own))
    if (file !== own.get(path)) project.write(path, file);
}
