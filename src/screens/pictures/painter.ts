import pLimit from "p-limit";
import pTimeout from "p-timeout";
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
/** A worker that is this long over one picture is replaced. */
const HUNG_MS = 30_000;
const TOO_LONG = "drawing took too long";

/**
 * Draws one picture at a time, in a worker that starts when it is needed. The worker is a process and not a thread,
 * so that canvas's native memory is given back when it ends, and a crash in it costs only a picture.
 */
export class Painter {
  readonly #pool: Tinypool;
  /** The pool's own queue isn't used: it throws, uncaught, when a task that it refused is later aborted. */
  readonly #queue = pLimit(1);
  readonly #bounds: PainterBounds;

  constructor(bounds: Partial<PainterBounds> = {}) {
    this.#bounds = { ...DEFAULT_BOUNDS, ...bounds };
    this.#pool = new Tinypool({
      filename: new URL("./worker.js", import.meta.url).href,
      name: "draw",
      runtime: "child_process",
      serialization: "advanced",
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: this.#bounds.idleMs,
    });
    // A worker that dies while idle has cost nothing, and the next picture starts another.
    this.#pool.on("error", () => {});
  }

  get waiting(): number {
    return this.#queue.pendingCount;
  }

  /** The worker's process id, while there is one. */
  get workerId(): number | undefined {
    return this.#pool.threads[0]?.threadId;
  }

  readonly draw: Draw = (sketch) => {
    const { waiting, drawingMs } = this.#bounds;
    if (this.#queue.activeCount + this.#queue.pendingCount > waiting) return null;
    const deadline = performance.now() + drawingMs;
    const drawn = this.#queue(() => {
      if (performance.now() > deadline) throw new Error(TOO_LONG);
      return this.#pool.run(sketch, { signal: AbortSignal.timeout(HUNG_MS) });
    });
    return pTimeout(drawn, { milliseconds: drawingMs, message: TOO_LONG });
  };

  close(): Promise<void> {
    this.#queue.clearQueue();
    return this.#pool.destroy();
  }
}
