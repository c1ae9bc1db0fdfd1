import type { Measure } from "./measures.js";

/** Markdown, padded so that it also reads in a terminal. */
export function tableOf(measures: readonly Measure[]): string {
  const head = ["Measure", "Simulated", "Target", "Met"];
  const body = measures.map(({ name, result, target = "", met }) => [
    name,
    result,
    target,
    met === undefined ? "" : met ? "yes" : "NO",
  ]);
  const widths = head.map((_, column) => Math.max(...[head, ...body].map((cells) => cells[column]?.length ?? 0)));
  const line = (cells: string[]): string =>
    `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" | ")} |`;
  return [head, widths.map((width) => "-".repeat(width)), ...body].map(line).join("\n");
}
