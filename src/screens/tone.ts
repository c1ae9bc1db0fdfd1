export type Tone = "calm" | "crypt" | "forge" | "danger" | "good" | "gold" | "warning" | "grave";

export const TONE_COLOURS: Record<Tone, number> = {
  calm: 0x4f8f6b,
  crypt: 0x7d6bb0,
  forge: 0xd9772b,
  danger: 0xda373c,
  good: 0x3ba55d,
  gold: 0xe3b341,
  warning: 0xf0b232,
  grave: 0x6d6f78,
};
