import { TONE_COLOURS, type Tone } from "../../tone.js";

const NIGHT = 0x0b0c10;
const BONE = 0xf4ecd8;

export interface Palette {
  tone: Tone;
  /** From darkest to lightest, each tinted with the tone. */
  shadow: string;
  ground: string;
  panel: string;
  line: string;
  accent: string;
  muted: string;
  bright: string;
}

function mix(from: number, to: number, share: number): string {
  const channel = (shift: number): number =>
    Math.round(((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share);
  return `rgb(${channel(16)}, ${channel(8)}, ${channel(0)})`;
}

export const INK = mix(BONE, BONE, 0);
export const GOLD = mix(TONE_COLOURS.gold, BONE, 0.15);
export const BLOOD = mix(TONE_COLOURS.danger, BONE, 0.22);
export const DRIED_BLOOD = mix(TONE_COLOURS.danger, NIGHT, 0.4);

export function paletteOf(tone: Tone): Palette {
  const colour = TONE_COLOURS[tone];
  return {
    tone,
    shadow: mix(NIGHT, colour, 0.02),
    ground: mix(NIGHT, colour, 0.08),
    panel: mix(NIGHT, colour, 0.2),
    line: mix(NIGHT, colour, 0.45),
    accent: mix(NIGHT, colour, 0.9),
    muted: mix(BONE, colour, 0.52),
    bright: mix(BONE, colour, 0.2),
  };
}
