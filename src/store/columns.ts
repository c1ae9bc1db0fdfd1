import type { Character, Draft, Membership, Player } from "./generated/sqlite/client.js";

/** Takes a record, not a list, so that the compiler notices a column added to the schema and missed here. */
function columnsOf<Row>(columns: Record<keyof Row, true>): (keyof Row & string)[] {
  return Object.keys(columns) as (keyof Row & string)[];
}

export const PLAYER_COLUMNS = columnsOf<Player>({
  id: true,
  activeCharacterId: true,
  lastSlot: true,
  screen: true,
  textMode: true,
  privatePlay: true,
  tips: true,
  tipsSeen: true,
  tier: true,
  streak: true,
  bestStreak: true,
  lastDaily: true,
  known: true,
  title: true,
  hiddenProfile: true,
  kit: true,
  language: true,
  alternative: true,
});

export const CHARACTER_COLUMNS = columnsOf<Character>({
  id: true,
  playerId: true,
  place: true,
  name: true,
  race: true,
  gender: true,
  level: true,
  strength: true,
  dexterity: true,
  constitution: true,
  intelligence: true,
  wisdom: true,
  charisma: true,
  role: true,
  job: true,
  heirloom: true,
});

export const DRAFT_COLUMNS = columnsOf<Draft>({ playerId: true, stamp: true, data: true, updatedAt: true });

export const MEMBERSHIP_COLUMNS = columnsOf<Membership>({
  runId: true,
  playerId: true,
  seat: true,
  characterId: true,
  slot: true,
});
