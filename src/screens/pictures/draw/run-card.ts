import { TALLIES } from "../facts.js";
import type { RunSubject } from "../subjects.js";
import type { Captioned, Line, RunWords } from "../wording.js";
import { drawArchway } from "./archway.js";
import { drawBackdrop, FOOTER } from "./backdrop.js";
import { drawDescent, drawMarkLegend } from "./descent.js";
import { CENTRE, Easel, INNER, MARGIN, SMALL, WIDTH } from "./easel.js";
import { SERIF } from "./fonts.js";
import { FATE_ICONS, roleIcon, TALLY_ICONS } from "./icon-names.js";
import { inscribe, letter } from "./lettering.js";
import { BLOOD, GOLD, INK, paletteOf } from "./palette.js";
import { drawRoute } from "./route.js";

const HORIZON = 236;
const PARTY_TOP = 424;
const HERO_PITCH = 62;
const RANK_WIDTH = 280;
const ROUTE_SIDE = 312;
const DAILY_TRAIL = 224;
/** The heading above the route and the legend below it. */
const JOURNEY_TRIM = 94;
const TALLIES_HEIGHT = 110;

export function drawRunCard(subject: RunSubject): Promise<Buffer> {
  const { act, fate, party, route, words } = subject;
  const journeyTop = PARTY_TOP + party.length * HERO_PITCH;
  const journeyHeight = route ? ROUTE_SIDE : DAILY_TRAIL;
  const talliesTop = journeyTop + journeyHeight + JOURNEY_TRIM;
  const easel = new Easel(talliesTop + TALLIES_HEIGHT + FOOTER + 2, paletteOf(act.tone));
  const colour = fate === "died" ? BLOOD : fate === "won" ? GOLD : INK;

  drawBackdrop(easel, HORIZON, 112, words.frame);
  drawArchway(easel, { x: CENTRE, ground: HORIZON, radius: 86, icon: FATE_ICONS[fate], colour });
  drawFigures(easel, words);
  drawEnding(easel, words, colour);
  for (const [index, hero] of words.party.entries())
    drawHero(easel, hero, party[index]?.role ?? "", PARTY_TOP + index * HERO_PITCH);
  drawJourney(easel, subject, journeyTop, journeyHeight);
  drawTallies(easel, words, talliesTop);
  return easel.toPng();
}

function drawFigures(easel: Easel, { score, depth, tier }: RunWords): void {
  const figure = ({ caption, value }: Captioned, x: number, colour: string, width: number): void => {
    easel.text(caption, x, 48, { size: 24, colour: easel.palette.muted, align: "center", width });
    easel.text(value, x, 98, { size: 62, colour, font: SERIF, align: "center", width });
  };
  figure(score, MARGIN + 102, GOLD, 204);
  figure(depth, WIDTH - MARGIN - 150, INK, 96);
  figure(tier, WIDTH - MARGIN - 44, INK, 80);
}

function drawEnding(easel: Easel, { headline, epilogue, setting }: RunWords, colour: string): void {
  easel.text(headline, CENTRE, HORIZON + 46, { size: 60, colour, font: SERIF, align: "center", width: INNER });
  const line = ({ named, plain }: Line, y: number, size: number, ink: string): void => {
    const space = { width: INNER, single: size, double: 20 };
    const lettering = letter(easel, named, space) ?? letter(easel, plain, space);
    if (lettering) inscribe(easel, lettering, CENTRE, y, { colour: ink, align: "center" });
  };
  line(epilogue, HORIZON + 105, 30, INK);
  line(setting, HORIZON + 155, 24, easel.palette.muted);
}

function drawHero(easel: Easel, hero: RunWords["party"][number], role: string, top: number): void {
  const { palette } = easel;
  const height = HERO_PITCH - 6;
  const y = top + height / 2;
  const left = MARGIN + 64;
  const width = INNER - 96 - Math.min(RANK_WIDTH, easel.measure(hero.rank, SMALL));
  const name = letter(easel, hero.name.named, { width, single: 32, double: 22 });
  easel.fill({ x: MARGIN, y: top, width: INNER, height }, palette.panel);
  easel.icon(roleIcon(role), MARGIN + 32, y, 44, GOLD);
  if (name) inscribe(easel, name, left, y, { colour: INK });
  else easel.text(hero.name.plain, left, y, { size: 32, colour: INK, font: SERIF, width });
  easel.text(hero.rank, WIDTH - MARGIN - 16, y, {
    size: SMALL,
    colour: palette.muted,
    align: "right",
    width: RANK_WIDTH,
  });
}

function drawJourney(easel: Easel, subject: RunSubject, top: number, height: number): void {
  const { route, descent, ending, words } = subject;
  const heading = { size: 24, colour: easel.palette.bright, font: SERIF, width: ROUTE_SIDE };
  const y = top + 44;
  easel.text(words.descent, MARGIN, top + 22, heading);
  drawDescent(easel, descent, { x: MARGIN, y, width: route ? INNER - ROUTE_SIDE - 20 : INNER, height });
  if (route) {
    const x = WIDTH - MARGIN - ROUTE_SIDE;
    easel.text(words.route, x, top + 22, heading);
    drawRoute(easel, route, { x, y, width: ROUTE_SIDE, height }, ending?.how === "died" ? BLOOD : GOLD);
  }
  drawMarkLegend(easel, descent, y + height + 25, words);
}

function drawTallies(easel: Easel, { tallies }: RunWords, top: number): void {
  const { palette } = easel;
  const width = (INNER - 8) / TALLIES.length;
  easel.fill({ x: MARGIN, y: top, width: INNER, height: TALLIES_HEIGHT }, palette.panel);
  for (const [index, key] of TALLIES.entries()) {
    const x = MARGIN + 4 + width * (index + 0.5);
    const centred = { align: "center", width: width - 6 } as const;
    easel.icon(TALLY_ICONS[key], x, top + 25, 32, palette.muted);
    easel.text(tallies[key].value, x, top + 61, { ...centred, size: 30, colour: INK, font: SERIF });
    easel.text(tallies[key].caption, x, top + 91, { ...centred, size: 20, colour: palette.muted });
  }
}
