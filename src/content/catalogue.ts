import type { Ally, Content } from "../engine/content.js";
import { ABILITIES, ATTACKS } from "./abilities.js";
import { Atlas } from "./atlas.js";
import { BOSSES, SPARE_SYMBOLS, SPECIES, SWAMP_CREATURE, WARDEN } from "./bestiary.js";
import { BOONS } from "./boons.js";
import { JOBS, RACE_TRAITS, ROLES } from "./callings.js";
import { ITEMS } from "./items.js";
import { OBJECTIVES, USUAL_OBJECTIVES } from "./objectives.js";
import { PEOPLE, WOLF } from "./people.js";
import { RELICS } from "./relics.js";
import { STATUSES } from "./statuses.js";
import { TERRAIN } from "./terrain.js";
import { RULES_VERSION, TUNING } from "./tuning.js";

export function byId<T extends { id: string }>(entries: readonly T[]): Map<string, T> {
  return new Map(entries.map((entry) => [entry.id, entry]));
}

/** Gathers everything that the engine is handed. */
export function loadContent(atlas: Atlas = Atlas.get()): Content {
  const companions = PEOPLE.flatMap(({ id, ref, emoji, companion }): Ally[] =>
    companion ? [{ id, ref, emoji, ...companion }] : [],
  );
  return {
    // A host who edits `maps/` changes the rules as surely as a new release does.
    rules: `${RULES_VERSION}.${atlas.fingerprint}`,
    tuning: TUNING,
    heroSymbols: ["🧙", "🤠", "🧝", "🦸"],
    races: byId(RACE_TRAITS),
    roles: byId(ROLES),
    jobs: byId(JOBS),
    abilities: byId(ABILITIES),
    items: byId(ITEMS),
    boons: byId(BOONS),
    relics: byId(RELICS),
    statuses: byId(STATUSES),
    terrain: byId(TERRAIN),
    elites: new Map(),
    twists: new Map(),
    objectives: byId(OBJECTIVES),
    usualObjectives: USUAL_OBJECTIVES,
    people: byId(PEOPLE),
    allies: byId([...companions, WOLF]),
    species: byId([...SPECIES, SWAMP_CREATURE, WARDEN]),
    spareSymbols: SPARE_SYMBOLS,
    swampCreature: SWAMP_CREATURE.id,
    warden: WARDEN.id,
    bosses: BOSSES,
    attacks: ATTACKS,
    floors: atlas.floors,
    enemies: atlas.enemies,
    arenas: atlas.arenas,
  };
}
