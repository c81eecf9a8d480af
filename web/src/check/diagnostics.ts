// Diagnostics as the terminal prints them: place, severity, message, and the source line with a caret.

import type { MapReport, ReportedDiagnostic } from "#api";
import { GAME_FILE } from "../base/paths.ts";
import { count } from "../base/words.ts";
import { type Child, h } from "../ui/dom.ts";

function sourceLine({ line, column, length, excerpt, excerptColumn }: ReportedDiagnostic): Child {
  if (!excerpt) return undefined;
  const characters = [...excerpt];
  const start = Math.max(0, column - excerptColumn);
  const end = start + Math.max(1, length);
  const before = characters.slice(0, start).join("");
  const marked = characters.slice(start, end);
  const gutter = (label: string) => h("span", { class: "muted" }, `${label.padStart(4)} | `);
  return h(
    "pre",
    { tabIndex: 0 }, // it may scroll
    [gutter(String(line)), before, h("mark", {}, marked.join("")), characters.slice(end).join(""), "\n"],
    gutter(" ".repeat(String(line).length)),
    before.replace(/[^\t]/gu, " ") + " ".repeat(Math.max(0, start - characters.length)),
    h("b", {}, "^".padEnd(marked.length, "~")),
  );
}

/** The engine quotes names with backticks. */
export const formatMessage = (message: string) =>
  message.split(/`([^`]+)`/).map((part, index) => (index % 2 ? h("code", {}, part) : part));

export function diagnosticList(file: string, diagnostics: ReportedDiagnostic[]): HTMLElement {
  const items = diagnostics.map((diagnostic) => {
    const { severity, line, column, message } = diagnostic;
    const place = line > 0 ? `${file}:${line}:${column}: ` : `${file}: `;
    return h(
      "li",
      { "data-severity": severity },
      h(
        "p",
        {},
        h("span", { class: "place" }, place, h("b", {}, `${severity}:`)),
        " ",
        formatMessage(message),
      ),
      sourceLine(diagnostic),
    );
  });
  return h("ul", { class: "diagnostics" }, items);
}

export function gameFileFaults({ gameFile, gameDiagnostics }: MapReport): Child {
  const faults = gameDiagnostics.filter(({ severity }) => severity !== "note");
  return faults.length > 0 && diagnosticList(gameFile ?? GAME_FILE, faults);
}

export function verdictBadges({ playable, strict, diagnostics }: MapReport): HTMLElement[] {
  const badge = (tone: string, text: string) => h("span", { class: `badge ${tone}` }, text);
  const warnings = diagnostics.filter(({ severity }) => severity === "warning").length;
  return [
    playable ? badge("good", "playable") : badge("error", "not playable"),
    strict ? badge("good", "strict 42") : badge("", "not strict"),
    ...(warnings > 0 ? [badge("warning", count(warnings, "warning"))] : []),
  ];
}
