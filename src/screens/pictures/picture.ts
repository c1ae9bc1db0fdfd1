/** A picture not yet drawn. Adapters that can show one call `draw`; the screen's text must stand without it. */
export interface Picture {
  fileName: string;
  alt: string;
  draw(): Promise<Buffer>;
}
