import type { Ally, Content } from "../engine/content.js";
import { ABILITIES, ATTACKS } from "./abilities.js";
import { Atlas } from "./atlas.js";
import { SPARE_SYMBOLS, SPECIES, WARDEN } from "./bestiary.js";
import { BOONS } from "./boons.js";
import { BOSSES } from "./bosses.js";
import { JOBS, RACE_TRAITS } from "./callings.js";
import { ELITES } from "./elites.js";
import { floorContent } from "./floors.js";
import { HELPERS } from "./helpers.js";
import { ITEMS } from "./items.js";
import { OBJECTIVES, USUAL_OBJECTIVES } from "./objectives.js";
import { PEOPLE, WOLF } from "./people.js";
import { RELICS } from "./relics.js";
import { ROLES } from "./roles.js";
import { BESIEGERS, GIFTS, SORTIE } from "./sieges.js";
import { HATCHING, MINIONS } from "./species/minions.js";
import { SWAMP_CREATURE } from "./species/mire.js";
import { STATUSES } from "./statuses.js";
import { TERRAIN } from "./terrain.js";
import { RULES_VERSION, TUNING } from "./tuning.js";
import { DAILY_TWISTS, TIER_TWISTS } from "./twists.js";
import { UPGRADES } from "./upgrades.js";

const SEAT_SYMBOLS = ["🤠", "🦸", "🕵️", "👷"];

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
    ...floorContent(),
    heroSymbols: SEAT_SYMBOLS,
    races: byId(RACE_TRAITS),
    roles: byId(ROLES),
    jobs: byId(JOBS),
    abilities: byId(ABILITIES),
    items: byId(ITEMS),
    boons: byId(BOONS),
    relics: byId(RELICS),
    upgrades: byId(UPGRADES),
    statuses: byId([...STATUSES, HATCHING]),
    terrain: byId(TERRAIN),
    elites: byId(ELITES),
    twists: byId([...TIER_TWISTS, ...DAILY_TWISTS, ...GIFTS]),
    tierTwists: TIER_TWISTS.map(({ id }) => id),
    dailyTwists: DAILY_TWISTS.map(({ id }) => id),
    objectives: byId([...OBJECTIVES, SORTIE]),
    usualObjectives: USUAL_OBJECTIVES,
    people: byId(PEOPLE),
    allies: byId([...companions, WOLF, ...HELPERS]),
    species: byId([...SPECIES, SWAMP_CREATURE, WARDEN, ...MINIONS]),
    speciesInAnAct: 6,
    peopleInARun: 6,
    spareSymbols: SPARE_SYMBOLS,
    swampCreature: SWAMP_CREATURE.id,
    warden: WARDEN.id,
    bosses: BOSSES,
    besiegers: BESIEGERS,
    attacks: ATTACKS,
    floors: atlas.floors,
    enemies: atlas.enemies,
    arenas: atlas.arenas,
  };
}
