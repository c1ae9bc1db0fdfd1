/** A picture not yet drawn. The screen's text must stand without it. */
export interface Picture {
  fileName: string;
  alt: string;
  /** A `Sketch`, which only the worker reads. */
  sketch: object;
}

/** Gives a PNG, or rejects if the picture can't be had soon. */
export type Draw = (sketch: Picture["sketch"]) => Promise<Uint8Array>;
