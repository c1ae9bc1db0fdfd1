import { type Content, lookUp } from "../engine/content.js";
import { BLANK } from "../engine/sheet/character-sheet.js";
import { type Run, runSchema } from "../engine/state.js";

/** Throws unless the text is a whole run, in a known format, that names only content that exists. */
export function readSnapshot(text: string, content: Content): Run {
  const run = runSchema.parse(JSON.parse(text));
  const { rooms } = run.floor;
  const heroes = [...run.heroes, ...run.away];
  const people = [...run.companions, ...rooms.flatMap((room) => room.people ?? [])];
  const need = (table: ReadonlyMap<string, unknown>, ids: readonly string[]): void => {
    for (const id of ids) lookUp(table, id);
  };
  for (const { sheet, pack, boons, abilities } of heroes) {
    need(content.races, [sheet.race]);
    need(content.roles, [sheet.role]);
    need(content.jobs, [sheet.job]);
    need(content.items, pack);
    need(content.boons, boons);
    need(content.abilities, Object.values(abilities));
  }
  for (const { id, wares } of people) {
    need(content.people, [id]);
    need(content.items, wares);
  }
  for (const { finds = [], items = [] } of rooms) need(content.items, [...finds, ...items]);
  need(content.items, run.floor.wares);
  need(content.boons, run.floor.boons);
  return run;
}

/** Blanks one seat's name in a snapshot or a logged Command. It needs no schema, so it reaches saves that can't be read. */
export function withoutName(text: string, seat: number): string {
  try {
    const data = JSON.parse(text, (_, value) =>
      value?.seat === seat && value.sheet ? { ...value, sheet: { ...value.sheet, name: BLANK.name } } : value,
    );
    return JSON.stringify(data);
  } catch {
    return text.replace(/"name":"(?:[^"\\]|\\.)*"?/g, `"name":"${BLANK.name}"`);
  }
}
