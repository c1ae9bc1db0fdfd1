import type { Measure } from "./measures.js";

/** Markdown, padded so that it also reads in a terminal. */
export function markdown(head: readonly string[], body: readonly (readonly string[])[]): string {
  const widths = head.map((_, column) => Math.max(...[head, ...body].map((cells) => cells[column]?.length ?? 0)));
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" | ")} |`;
  return [head, widths.map((width) => "-".repeat(width)), ...body].map(line).join("\n");
}

export function tableOf(measures: readonly Measure[]): string {
  const verdict = (met: boolean | undefined): string => (met === undefined ? "" : met ? "yes" : "NO");
  const body = measures.map(({ name, result, target = "", met }) => [name, result, target, verdict(met)]);
  return markdown(["Measure", "Simulated", "Target", "Met"], body);
}
