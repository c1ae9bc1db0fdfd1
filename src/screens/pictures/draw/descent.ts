import { sumBy } from "es-toolkit";
import { type Landing, MARKS, type Mark } from "../facts.js";
import type { RunWords } from "../wording.js";
import { type Box, type Easel, INNER, MARGIN, SMALL } from "./easel.js";
import { SERIF } from "./fonts.js";
import { MARK_ICONS } from "./icon-names.js";
import { BLOOD, GOLD, INK } from "./palette.js";

const MARK_SIZE = { largest: 56, smallest: 24 };
/** The distance between marks, in sizes. */
const SPACING = 1.2;
const GAP = 4;

function drawMark(easel: Easel, mark: Mark, x: number, y: number, size: number): void {
  const colour = { clean: GOLD, hurt: INK, close: BLOOD, fled: easel.palette.muted, died: BLOOD }[mark];
  easel.icon(MARK_ICONS[mark], x, y, size, colour);
}

/** A flight of steps, one to a floor, each with a mark for every fight on it. */
export function drawDescent(easel: Easel, landings: readonly Landing[], box: Box): void {
  const pitch = (box.height + GAP) / landings.length;
  const tread = Math.min(14, pitch / 5);
  for (const [index, landing] of landings.entries()) {
    const [x, y] = [box.x + index * tread, box.y + index * pitch];
    drawLanding(easel, landing, { x, y, width: box.width - index * tread, height: pitch - GAP });
  }
}

function drawLanding(easel: Easel, { depth, reached, marks }: Landing, box: Box): void {
  const { palette } = easel;
  const y = box.y + box.height / 2;
  const gutter = box.height > 50 ? 56 : 44;
  easel.fill(box, reached ? palette.panel : palette.shadow, 6);
  easel.text(String(depth), box.x + gutter / 2, y, {
    size: box.height > 50 ? 34 : SMALL,
    colour: reached ? palette.bright : palette.line,
    font: SERIF,
    align: "center",
    width: gutter - 8,
  });

  const room = box.width - gutter - 6;
  const toFitAll = Math.floor(room / SPACING / marks.length);
  const size = Math.max(MARK_SIZE.smallest, Math.min(MARK_SIZE.largest, box.height * 0.84, toFitAll));
  const step = size * SPACING;
  const first = box.x + gutter + step / 2;
  const places = toFitAll >= size ? marks.length : Math.floor(room / step);
  // The last fights are the ones kept, since the run ended with them.
  const hidden = marks.length > places ? marks.length - places + 1 : 0;
  if (hidden > 0) {
    const type = { size: SMALL, colour: palette.muted, align: "center", width: step + 6 } as const;
    easel.text(`+${hidden}`, first - 4, y, type);
  }
  for (const [index, mark] of marks.slice(hidden).entries()) {
    drawMark(easel, mark, first + (index + Math.sign(hidden)) * step, y, size);
  }
}

/** Names the marks that appear, in a centred line. */
export function drawMarkLegend(easel: Easel, landings: readonly Landing[], y: number, words: RunWords): void {
  const seen = landings.flatMap(({ marks }) => marks);
  const marks = MARKS.filter((mark) => seen.includes(mark));
  const [iconSpace, gap] = [32, 22];
  const room = INNER + gap - marks.length * (iconSpace + gap);
  const needed = sumBy(marks, (mark) => easel.measure(words.marks[mark], SMALL));
  const size = Math.min(SMALL, Math.floor((SMALL * room) / needed));
  const widthOf = (mark: Mark): number => iconSpace + easel.measure(words.marks[mark], size) + gap;
  let x = MARGIN + (INNER + gap - marks.reduce((total, mark) => total + widthOf(mark), 0)) / 2;
  for (const mark of marks) {
    drawMark(easel, mark, x + 13, y, 26);
    easel.text(words.marks[mark], x + iconSpace, y, { size, colour: easel.palette.muted });
    x += widthOf(mark);
  }
  if (marks.length === 0) {
    easel.text(words.noFights, MARGIN + INNER / 2, y, { size: SMALL, colour: easel.palette.muted, align: "center" });
  }
}
