import { type Content, lookUp, speciesOf } from "../../engine/content.js";
import type { GameEvent, Who } from "../../engine/events.js";
import type { Hoard } from "../../engine/floor/floor-state.js";
import { indexOf } from "../../engine/geometry.js";
import { orThrow } from "../../engine/or-throw.js";
import { prizeOf } from "../../engine/prizes.js";
import { type Floor, type HeroState, type Room, type Run, runSchema } from "../../engine/state.js";
import { fromFormat1 } from "./format-1.js";

type Id = string | null;

function need(table: ReadonlyMap<string, unknown>, ids: readonly Id[]): void {
  for (const id of ids) if (id !== null) lookUp(table, id);
}

function checkHero(hero: HeroState, content: Content): void {
  orThrow(content.heroSymbols[hero.symbol], "hero's symbol");
  need(content.races, [hero.sheet.race]);
  need(content.roles, [hero.sheet.role]);
  need(content.jobs, [hero.sheet.job]);
  need(content.items, [...hero.pack, hero.wielded, hero.worn, hero.heirloom]);
  need(content.boons, Object.keys(hero.boons));
  need(content.relics, hero.relics);
  need(content.marks, Object.keys(hero.marks ?? {}));
  need(content.upgrades, hero.upgrades);
  for (const id of hero.offers.flat()) prizeOf(content, id);
  need(content.abilities, [...hero.abilities, ...Object.values(hero.readied)]);
}

function checkHoard({ item, relic }: Hoard, content: Content): void {
  need(content.items, [item ?? null]);
  need(content.relics, [relic ?? null]);
}

function checkFloor({ way, ways = [], shelf }: Floor, content: Content): void {
  for (const { twist, prize } of way ? [way, ...ways] : ways) {
    lookUp(content.floorTwists, twist);
    checkHoard(prize, content);
  }
  need(content.relics, shelf?.relics ?? []);
}

function checkRoom({ finds = [], items = [], fight, prize, event, hoard = {} }: Room, content: Content): void {
  need(content.events, [event?.id ?? null]);
  checkHoard(hoard, content);
  need(content.relics, [prize ?? null]);
  need(content.items, [...finds, ...items]);
  if (!fight) return;
  for (const { item } of [fight.spoils, ...fight.loot]) need(content.items, [item]);
  lookUp(content.objectives, fight.objective);
  for (const { kind } of fight.allies) lookUp(content.allies, kind);
  for (const { id } of fight.terrain) lookUp(content.terrain, id);
  for (const { id } of [...fight.stances, ...fight.allies, ...fight.enemies].flatMap(({ statuses }) => statuses)) {
    lookUp(content.statuses, id);
  }
  for (const enemy of fight.enemies) {
    checkWho(enemy, content);
    need(content.elites, enemy.elites);
  }
}

function checkWho(who: Who, content: Content): void {
  if ("species" in who && who.species !== null) speciesOf(content, who.species);
}

/** The last events are told again whenever the board is drawn. */
function checkEvent(event: GameEvent, content: Content): void {
  if ("item" in event) lookUp(content.items, event.item);
  if ("person" in event) lookUp(content.people, event.person);
  if ("event" in event) lookUp(content.events, event.event);
  if (event.type === "boon") prizeOf(content, event.boon);
  if ("who" in event) checkWho(event.who, content);
  if (event.type !== "attacked") return;
  lookUp(content.abilities, event.ability);
  need(content.items, [event.weapon]);
}

/** Throws unless the text is a whole run, in a known format, that names only content that exists. */
export function readSnapshot(text: string, content: Content): Run {
  const data = JSON.parse(text);
  const run = runSchema.parse(data?.format === 1 ? fromFormat1(data) : data);
  const { rooms, at, wares } = run.floor;
  for (const hero of [...run.heroes, ...run.away]) checkHero(hero, content);
  for (const room of rooms) checkRoom(room, content);
  for (const event of run.recent) checkEvent(event, content);
  for (const person of [...run.companions, ...rooms.flatMap((room) => room.people ?? [])]) {
    lookUp(content.people, person.id);
    need(content.items, person.wares);
  }
  checkFloor(run.floor, content);
  need(content.items, wares);
  need(content.twists, run.twists);
  const stances = rooms[indexOf(at)]?.fight?.stances;
  if (stances && !run.ending && !run.heroes.every((hero) => stances.some(({ seat }) => seat === hero.seat))) {
    throw new Error("a hero is missing from the fight");
  }
  return run;
}

/** Blanks one seat's name in a snapshot or a logged Command. It needs no schema, so it reaches saves that can't be read. */
export function withoutName(text: string, seat: number): string {
  try {
    const data = JSON.parse(text, (_, value) =>
      value?.seat === seat && value.sheet ? { ...value, sheet: { ...value.sheet, name: "" } } : value,
    );
    return JSON.stringify(data);
  } catch {
    return text.replace(/"name":"(?:[^"\\]|\\.)*"?/g, '"name":""');
  }
}
