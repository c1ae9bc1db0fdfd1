import type { Content } from "../engine/content.js";
import { Random } from "../engine/random.js";
import { type Sheet, STATS, statsFrom } from "../engine/sheet/character-sheet.js";
import { quickCharacter } from "../engine/sheet/draft.js";
import { refuse } from "./refused.js";
import { type Actor, freePlace, newId, newSeed } from "./services.js";
import type { CharacterRecord, Profile, Write } from "./store.js";

export const MAX_CHARACTERS = 10;

export function sheetOf(character: CharacterRecord): Sheet {
  const { name, race, gender, level, role, job } = character;
  return { name, race, gender, level, stats: statsFrom(STATS.map((stat) => character[stat])), role, job };
}

export function activeCharacter({ characters, activeCharacterId }: Profile): CharacterRecord | undefined {
  return characters.find(({ id }) => id === activeCharacterId) ?? characters[0];
}

export function placeFor({ characters }: Profile): number {
  return freePlace(characters, MAX_CHARACTERS) ?? refuse({ why: "too-many-characters", most: MAX_CHARACTERS });
}

export interface Enrolment {
  character: CharacterRecord;
  writes: Write[];
}

/** Adds a character and makes it the active one. */
export function enrol(profile: Profile, { stats, ...identity }: Sheet): Enrolment {
  const character = {
    id: newId(),
    playerId: profile.id,
    place: placeFor(profile),
    ...identity,
    ...stats,
    heirloom: null,
  };
  const writes: Write[] = [
    { op: "savePlayer", id: profile.id, changes: { activeCharacterId: character.id } },
    { op: "addCharacter", character },
  ];
  return { character, writes };
}

/** The active character, or a whole new one for someone who has none. */
export function readyCharacter(
  profile: Profile,
  actor: Pick<Actor, "name" | "spareName">,
  content: Content,
): Enrolment {
  const character = activeCharacter(profile);
  return character
    ? { character, writes: [] }
    : enrol(profile, quickCharacter(content, { own: actor.name, spare: actor.spareName }, Random.from(newSeed())));
}

/** An heirloom is spent by the run that it is taken into. */
export function takeHeirloom({ id, heirloom }: CharacterRecord): Write[] {
  return heirloom ? [{ op: "rewardCharacter", id, changes: { heirloom: null } }] : [];
}
