import { createCanvas, type SKRSContext2D } from "@napi-rs/canvas";
import { type Font, fontOfSize, SANS } from "./fonts.js";
import { ICON_SIDE, outlineOf } from "./icons.js";
import type { Palette } from "./palette.js";

/** A phone shows a picture at a little under half of this, so text below `SMALL` can't be read there. */
export const WIDTH = 720;
export const SMALL = 22;
export const MARGIN = 36;
export const INNER = WIDTH - 2 * MARGIN;
export const CENTRE = WIDTH / 2;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Type {
  size: number;
  colour: string;
  font?: Font;
  align?: "left" | "center" | "right";
  /** The size shrinks to keep within this. */
  width?: number;
}

/** A canvas, with the few strokes that the pictures are made of. Text and icons are placed by their middle height. */
export class Easel {
  readonly context: SKRSContext2D;
  readonly #canvas;

  constructor(
    readonly height: number,
    readonly palette: Palette,
  ) {
    this.#canvas = createCanvas(WIDTH, height);
    this.context = this.#canvas.getContext("2d");
  }

  measure(text: string, size: number, font: Font = SANS): number {
    this.context.font = fontOfSize(size, font);
    return this.context.measureText(text).width;
  }

  text(text: string, x: number, y: number, { size, colour, font = SANS, align = "left", width }: Type): void {
    const { context } = this;
    const fitted = width ? Math.min(size, Math.floor((size * width) / this.measure(text, size, font))) : size;
    context.font = fontOfSize(fitted, font);
    context.fillStyle = colour;
    context.textAlign = align;
    // Centres the capitals, which are 0.73 em high.
    context.fillText(text, x, Math.round(y + fitted * 0.365));
  }

  icon(name: string, x: number, y: number, size: number, colour: string): void {
    const { context } = this;
    context.save();
    context.translate(x - size / 2, y - size / 2);
    context.scale(size / ICON_SIDE, size / ICON_SIDE);
    context.fillStyle = colour;
    context.fill(outlineOf(name));
    context.restore();
  }

  fill({ x, y, width, height }: Box, colour: string, radius = 10): void {
    this.context.beginPath();
    this.context.roundRect(x, y, width, height, radius);
    this.context.fillStyle = colour;
    this.context.fill();
  }

  outline({ x, y, width, height }: Box, colour: string, radius = 10, dashes: number[] = []): void {
    const { context } = this;
    context.save();
    context.beginPath();
    context.roundRect(x + 1, y + 1, width - 2, height - 2, radius);
    context.setLineDash(dashes);
    context.lineWidth = dashes.length > 0 ? 3 : 2;
    context.strokeStyle = colour;
    context.stroke();
    context.restore();
  }

  disc(x: number, y: number, radius: number, colour: string): void {
    this.fill(squareAround(x, y, 2 * radius), colour, radius);
  }

  toPng(): Promise<Buffer> {
    return this.#canvas.encode("png");
  }
}

export function squareAround(x: number, y: number, side: number): Box {
  return { x: x - side / 2, y: y - side / 2, width: side, height: side };
}
