import { Tinypool } from "tinypool";
import type { Draw } from "./picture.js";

export interface PainterBounds {
  /** Pictures that may wait while one is drawn. */
  waiting: number;
  /** For one picture, its wait included. */
  drawingMs: number;
  /** How long the worker outlives its last picture. */
  idleMs: number;
}

const DEFAULT_BOUNDS: Readonly<PainterBounds> = { waiting: 16, drawingMs: 8000, idleMs: 60_000 };

/**
 * Draws one picture at a time, in a worker that starts when it is needed. The worker is a process and not a thread,
 * so that canvas's native memory is given back when it ends, and a crash in it costs only a picture.
 */
export class Painter {
  readonly #pool: Tinypool;
  readonly #drawingMs: number;

  constructor(bounds: Partial<PainterBounds> = {}) {
    const { waiting, drawingMs, idleMs } = { ...DEFAULT_BOUNDS, ...bounds };
    this.#drawingMs = drawingMs;
    this.#pool = new Tinypool({
      filename: new URL("./worker.js", import.meta.url).href,
      name: "draw",
      runtime: "child_process",
      serialization: "advanced",
      minThreads: 0,
      maxThreads: 1,
      maxQueue: waiting,
      idleTimeout: idleMs,
    });
    // A worker that dies while idle has cost nothing, and the next picture starts another.
    this.#pool.on("error", () => {});
  }

  get waiting(): number {
    return this.#pool.queueSize;
  }

  /** The worker's process id, while there is one. */
  get workerId(): number | undefined {
    return this.#pool.threads[0]?.threadId;
  }

  readonly draw: Draw = (sketch) => this.#pool.run(sketch, { signal: AbortSignal.timeout(this.#drawingMs) });

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}
