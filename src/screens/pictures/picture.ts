/** A picture not yet drawn. The screen's text must stand without it. */
export interface Picture {
  fileName: string;
  alt: string;
  /** A `Sketch`, which only the worker reads. */
  sketch: object;
}

/** Gives a PNG, or rejects if it can't be had soon. Null if too many pictures are waiting already. */
export type Draw = (sketch: Picture["sketch"]) => Promise<Uint8Array> | null;
