import { FLOOR_SIZE } from "../../../engine/dungeon.js";
import type { Point } from "../../../engine/geometry.js";
import { FEATURES, type Feature, type KnownRoom } from "../known-floor.js";
import type { MapSubject } from "../subjects.js";
import type { MapWords } from "../wording.js";
import { drawBackdrop, FOOTER } from "./backdrop.js";
import { CENTRE, Easel, INNER, MARGIN, SMALL, squareAround } from "./easel.js";
import { centreOf, drawFeature, drawGround, drawPassages, type Plan, ROOM_SHARE } from "./floor-plan.js";
import { SERIF } from "./fonts.js";
import { roleIcon } from "./icon-names.js";
import { GOLD, INK, paletteOf } from "./palette.js";

const HORIZON = 136;
const PLAN: Plan = { x: 80, y: 186, pitch: 116 };
const LEGEND = { top: PLAN.y + PLAN.pitch * FLOOR_SIZE + 18, columns: 4, rowHeight: 44, padding: 10, side: 38 };

type Entry = Feature | "party" | "sensed";

export function drawMap({ act, leaderRoleId, rooms, words }: MapSubject): Promise<Buffer> {
  const entries = legendOf(rooms);
  const legendHeight = Math.ceil(entries.length / LEGEND.columns) * LEGEND.rowHeight + 2 * LEGEND.padding;
  const easel = new Easel(LEGEND.top + legendHeight + FOOTER + 4, paletteOf(act.tone));
  drawBackdrop(easel, HORIZON, 112, words.frame);
  easel.text(words.act, CENTRE, 58, { size: 52, colour: INK, font: SERIF, align: "center", width: INNER });
  easel.text(words.floor, CENTRE, 108, { size: 30, colour: GOLD, font: SERIF, align: "center" });
  drawAxes(easel);
  drawPassages(easel, PLAN, rooms);
  for (const room of rooms) drawRoom(easel, room, leaderRoleId);
  easel.fill({ x: MARGIN, y: LEGEND.top, width: INNER, height: legendHeight }, easel.palette.shadow);
  drawLegend(easel, entries, leaderRoleId, words);
  return easel.toPng();
}

/** A room has space for an emblem and a badge, and the party takes the emblem's place. */
function shownIn({ features, party }: KnownRoom): { emblem: Feature | undefined; badge: Feature | undefined } {
  const [first, second] = features;
  return party ? { emblem: undefined, badge: first === "empty" ? undefined : first } : { emblem: first, badge: second };
}

function legendOf(rooms: readonly KnownRoom[]): Entry[] {
  const shown = rooms.flatMap((room) => Object.values(shownIn(room)));
  const sensed: Entry[] = rooms.some(({ known }) => known === "hint") ? ["sensed"] : [];
  return ["party", ...FEATURES.filter((feature) => shown.includes(feature)), ...sensed];
}

function drawAxes(easel: Easel): void {
  const type = { size: 30, colour: easel.palette.muted, font: SERIF, align: "center" } as const;
  for (let line = 1; line <= FLOOR_SIZE; line++) {
    const { x, y } = centreOf(PLAN, { x: line, y: line });
    easel.text(String(line), x, PLAN.y - 18, type);
    easel.text(String(line), PLAN.x - 24, y, type);
  }
}

function drawParty(easel: Easel, role: string, { x, y }: Point, side: number): void {
  easel.fill(squareAround(x, y, side), GOLD, side / 9);
  easel.disc(x, y, side * 0.45, easel.palette.shadow);
  easel.icon(roleIcon(role), x, y, side * 0.68, INK);
}

function drawRoom(easel: Easel, room: KnownRoom, leaderRoleId: string): void {
  const centre = centreOf(PLAN, room.point);
  const side = PLAN.pitch * ROOM_SHARE;
  const { emblem, badge } = shownIn(room);
  if (room.party) {
    easel.fill(squareAround(centre.x, centre.y, side + 14), INK, 17);
    easel.fill(squareAround(centre.x, centre.y, side + 6), easel.palette.shadow, 14);
    drawParty(easel, leaderRoleId, centre, side);
  } else drawGround(easel, room.known, centre, side);
  if (emblem) drawFeature(easel, emblem, room.known === "visited", centre, side);
  if (badge) {
    // Up and to the left lie only rooms that are already drawn.
    const corner = { x: centre.x - side * 0.42, y: centre.y - side * 0.42 };
    easel.disc(corner.x, corner.y, 26, INK);
    easel.disc(corner.x, corner.y, 24, easel.palette.shadow);
    drawFeature(easel, badge, false, corner, 44);
  }
}

function drawLegend(easel: Easel, entries: readonly Entry[], leaderRoleId: string, words: MapWords): void {
  const { top, columns, rowHeight, padding, side } = LEGEND;
  const width = (INNER - padding) / columns;
  for (const [index, entry] of entries.entries()) {
    const x = MARGIN + padding + (index % columns) * width + side / 2;
    const y = top + padding + (Math.floor(index / columns) + 0.5) * rowHeight;
    if (entry === "party") drawParty(easel, leaderRoleId, { x, y }, side - 4);
    else if (entry === "sensed") drawGround(easel, "hint", { x, y }, side - 6);
    else drawFeature(easel, entry, false, { x, y }, side + 8);
    easel.text(words.legend[entry], x + side / 2 + 5, y, { size: SMALL, colour: INK, width: width - side - 8 });
  }
}
