import { STATS } from "../../../engine/sheet/character-sheet.js";
import type { Tone } from "../../tone.js";
import type { CharacterSubject } from "../subjects.js";
import { drawArchway } from "./archway.js";
import { drawBackdrop } from "./backdrop.js";
import { CENTRE, Easel, INNER, MARGIN, SMALL, WIDTH } from "./easel.js";
import { SERIF } from "./fonts.js";
import { roleIcon, STAT_ICONS } from "./icon-names.js";
import { inscribe, letter } from "./lettering.js";
import { BLOOD, GOLD, INK, paletteOf } from "./palette.js";

const HEIGHT = 860;
const HORIZON = 330;

const ROLE_TONES: Readonly<Record<string, Tone>> = {
  barbarian: "forge",
  fighter: "forge",
  sorcerer: "forge",
  paladin: "forge",
  rogue: "crypt",
  wizard: "crypt",
  cleric: "crypt",
  warlock: "crypt",
};

export function drawCharacterCard(subject: CharacterSubject): Promise<Buffer> {
  const { words } = subject;
  const easel = new Easel(HEIGHT, paletteOf(ROLE_TONES[subject.role] ?? "calm"));
  drawBackdrop(easel, HORIZON, 165, words.frame);
  drawArchway(easel, { x: CENTRE, ground: HORIZON, radius: 122, icon: roleIcon(subject.role), colour: INK });
  drawVital(easel, MARGIN + 70, words.level, subject.level, GOLD);
  drawVital(easel, WIDTH - MARGIN - 70, words.hp, subject.hp, BLOOD);
  drawTitle(easel, subject);
  drawFacts(easel, subject, 506);
  drawStats(easel, subject, 578);
  drawSignature(easel, subject, 740);
  return easel.toPng();
}

function drawVital(easel: Easel, x: number, label: string, value: number, colour: string): void {
  easel.text(label, x, 56, { size: 26, colour: easel.palette.muted, align: "center", width: 140 });
  easel.text(String(value), x, 110, { size: 68, colour, font: SERIF, align: "center" });
}

function drawTitle(easel: Easel, { words }: CharacterSubject): void {
  const name = letter(easel, words.name.named, { width: INNER, single: 58, double: 38 });
  const centred = { font: SERIF, align: "center", width: INNER } as const;
  if (name) {
    inscribe(easel, name, CENTRE, HORIZON + 55, { colour: INK, align: "center" });
    easel.text(words.role, CENTRE, HORIZON + 122, { ...centred, size: 34, colour: GOLD });
  } else {
    easel.text(words.name.plain, CENTRE, HORIZON + 76, { ...centred, size: 58, colour: INK });
  }
}

function drawFacts(easel: Easel, { words }: CharacterSubject, y: number): void {
  const facts = [words.race, words.gender, words.job];
  const width = INNER / facts.length;
  for (const [index, { caption, value }] of facts.entries()) {
    const x = MARGIN + width * (index + 0.5);
    if (index > 0) easel.fill({ x: x - width / 2 - 1, y: y - 10, width: 2, height: 58 }, easel.palette.line, 0);
    easel.text(caption, x, y, { size: SMALL, colour: easel.palette.muted, align: "center", width: width - 20 });
    easel.text(value, x, y + 34, { size: 30, colour: INK, font: SERIF, align: "center", width: width - 20 });
  }
}

function drawStats(easel: Easel, { stats, words }: CharacterSubject, y: number): void {
  const { palette } = easel;
  const gap = 12;
  const width = (INNER + gap) / STATS.length - gap;
  const best = Math.max(1, ...Object.values(stats));
  for (const [index, stat] of STATS.entries()) {
    const box = { x: MARGIN + index * (width + gap), y, width, height: 148 };
    const x = box.x + width / 2;
    const highest = stats[stat] === best;
    easel.fill(box, palette.panel);
    if (highest) easel.outline(box, GOLD);
    easel.icon(STAT_ICONS[stat], x, y + 36, 46, highest ? GOLD : palette.muted);
    easel.text(String(stats[stat]), x, y + 88, { size: 44, colour: INK, font: SERIF, align: "center" });
    easel.text(words.stats[stat], x, y + 126, {
      size: SMALL,
      colour: palette.muted,
      align: "center",
      width: width - 8,
    });
  }
}

function drawSignature(easel: Easel, { words: { signature } }: CharacterSubject, y: number): void {
  easel.fill({ x: MARGIN, y, width: INNER, height: 54 }, easel.palette.panel);
  easel.text(signature.caption, MARGIN + 20, y + 27, { size: 24, colour: easel.palette.muted });
  const width = INNER - 60 - easel.measure(signature.caption, 24);
  easel.text(signature.value, WIDTH - MARGIN - 20, y + 27, {
    size: 32,
    colour: GOLD,
    font: SERIF,
    align: "right",
    width,
  });
}
