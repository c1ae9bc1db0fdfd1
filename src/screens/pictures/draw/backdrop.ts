import type { Tone } from "../../tone.js";
import type { FrameWords } from "../wording.js";
import { CENTRE, type Easel, MARGIN, SMALL, WIDTH } from "./easel.js";
import { SERIF } from "./fonts.js";
import { SCENERY } from "./icon-names.js";

export const FOOTER = 64;

const PLACES: Partial<Record<Tone, keyof typeof SCENERY>> = { crypt: "crypt", forge: "furnace" };

/** How far from either edge each low silhouette stands, and its share of the tall one's size. */
const UNDERGROWTH = [
  { inset: 1.02, share: 0.46 },
  { inset: 1.32, share: 0.3 },
] as const;

/** A glowing sky down to `horizon`, with the tone's scenery on both sides, over dark ground. */
export function drawBackdrop(easel: Easel, horizon: number, scenerySize: number, words: FrameWords): void {
  const { context, palette, height } = easel;
  const sky = context.createLinearGradient(0, 0, 0, horizon);
  sky.addColorStop(0, palette.ground);
  sky.addColorStop(1, palette.line);
  context.fillStyle = sky;
  context.fillRect(0, 0, WIDTH, horizon);

  const { tall, low, foot } = SCENERY[PLACES[palette.tone] ?? "mire"];
  const stand = (icon: string, x: number, size: number, rise = 0.42): void =>
    easel.icon(icon, x, horizon - size * rise, size, palette.ground);
  for (const side of [1, -1]) {
    context.save();
    context.translate(CENTRE - side * CENTRE, 0);
    context.scale(side, 1);
    stand(tall, scenerySize * 0.46, scenerySize, foot);
    for (const { inset, share } of UNDERGROWTH) stand(low, scenerySize * inset, scenerySize * share);
    context.restore();
  }
  easel.fill({ x: 0, y: horizon, width: WIDTH, height: height - horizon }, palette.ground, 0);
  drawFrame(easel, words);
}

function drawFrame(easel: Easel, { game, credit }: FrameWords): void {
  const { palette, height } = easel;
  easel.outline({ x: 10, y: 10, width: WIDTH - 20, height: height - 20 }, palette.line, 14);
  const y = height - FOOTER / 2 - 8;
  easel.text(game, MARGIN, y, { size: SMALL + 4, colour: palette.muted, font: SERIF });
  easel.text(credit, WIDTH - MARGIN, y + 2, { size: 16, colour: palette.accent, align: "right" });
}
