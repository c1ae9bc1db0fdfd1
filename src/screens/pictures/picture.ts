import type { CharacterSubject, MapSubject, RunSubject } from "./subjects.js";

/** All that is needed to draw a picture. It is plain data, since it is drawn in another process. */
export type Sketch =
  | { kind: "character"; subject: CharacterSubject }
  | { kind: "map"; subject: MapSubject }
  | { kind: "run"; subject: RunSubject };

/** A picture not yet drawn. The screen's text must stand without it. */
export interface Picture {
  fileName: string;
  alt: string;
  sketch: Sketch;
}

/** Gives a PNG, or rejects if the picture can't be had soon. */
export type Draw = (sketch: Sketch) => Promise<Uint8Array>;
