import type { Ally, Content } from "../engine/content.js";
import { ABILITIES, ENEMY_ABILITIES } from "./abilities.js";
import { Atlas } from "./atlas.js";
import { BOSSES, MONSTERS, SPARE_SYMBOLS, SWAMP_CREATURE, WARDEN } from "./bestiary.js";
import { BOONS } from "./boons.js";
import { JOBS, RACE_TRAITS, ROLES } from "./callings.js";
import { ITEMS } from "./items.js";
import { PEOPLE, WOLF } from "./people.js";
import { RULES_VERSION, TUNING } from "./tuning.js";

function byId<T extends { id: string }>(entries: readonly T[]): Map<string, T> {
  return new Map(entries.map((entry) => [entry.id, entry]));
}

function byName<T extends { name: string }>(entries: readonly T[]): Map<string, T> {
  return new Map(entries.map((entry) => [entry.name, entry]));
}

/** Gathers everything that the engine is handed. */
export function loadContent(atlas: Atlas = Atlas.get()): Content {
  const companions = PEOPLE.flatMap(({ id, name, emoji, companion }): Ally[] =>
    companion ? [{ id, name, emoji, ...companion }] : [],
  );
  return {
    // A host who edits `maps/` changes the rules as surely as a new release does.
    rules: `${RULES_VERSION}.${atlas.fingerprint}`,
    tuning: TUNING,
    unnamedHero: "Wanderer",
    heroSymbols: ["🧙", "🤠", "🧝", "🦸"],
    races: byName(RACE_TRAITS),
    roles: byName(ROLES),
    jobs: byName(JOBS),
    abilities: byId(ABILITIES),
    items: byId(ITEMS),
    boons: byId(BOONS),
    people: byId(PEOPLE),
    allies: byId([...companions, WOLF]),
    summoned: WOLF.id,
    monsters: byName(MONSTERS),
    spareSymbols: SPARE_SYMBOLS,
    swampCreature: SWAMP_CREATURE,
    warden: WARDEN,
    bosses: BOSSES,
    enemyAbilities: ENEMY_ABILITIES,
    floors: atlas.floors,
    enemies: atlas.enemies,
    arenas: atlas.arenas,
  };
}
