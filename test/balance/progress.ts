const BAR = 24;

/** One line redrawn on a terminal, and a line every tenth of the way in a log. */
export function showProgress(stream: NodeJS.WriteStream, done: number, total: number, row: string): void {
  const step = (count: number, steps: number): number => Math.floor((steps * count) / total);
  const line = `[${"#".repeat(step(done, BAR)).padEnd(BAR, ".")}] ${done}/${total} simulated (${row})`;
  if (stream.isTTY) stream.write(`\r\u001b[K${done < total ? line : ""}`);
  else if (step(done, 10) > step(done - 1, 10)) stream.write(`${line}\n`);
}
