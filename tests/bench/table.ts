// The benchmarks' output.

export type Row = Record<string, string | number>;

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** In Markdown. The keys of the first row are the headings. */
export function printTable(title: string, rows: Row[]): void {
  if (rows.length === 0) return;
  const columns = Object.entries(rows[0]).map(([heading, first]) => {
    const cells = rows.map(({ [heading]: value }) =>
      typeof value === "number" ? value.toFixed(value > 0 && value < 10 ? 1 : 0) : value,
    );
    const width = Math.max(...[heading, ...cells].map(({ length }) => length));
    const pad = (text: string) => (typeof first === "number" ? text.padStart(width) : text.padEnd(width));
    return [pad(heading), "-".repeat(width), ...cells.map(pad)];
  });
  const lines = columns[0].map((_, line) => `| ${columns.map((column) => column[line]).join(" | ")} |`);
  console.log(`\n${title}\n\n${lines.join("\n")}\n`);
}
