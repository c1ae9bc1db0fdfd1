import type { Point } from "../../engine/geometry.js";
import { BLANK, GENDERS, type Sheet, STATS, type Stat } from "../../engine/sheet/character-sheet.js";
import type { Run } from "../../engine/state.js";
import { FEATURES, type Feature, type KnownRoom } from "./known-floor.js";
import type { CharacterSubject, Landing, MapSubject, Mark, Outcome, RunSubject } from "./subjects.js";

export const COLUMNS = "ABCDE";

export const LABELS = {
  game: "Mirekeep",
  credit: "Icons: game-icons.net",
  level: "Level",
  hp: "HP",
  race: "Race",
  gender: "Gender",
  job: "Job",
  signature: "Signature",
  score: "Score",
  depth: "Depth",
  tier: "Tier",
  party: "You",
  sensed: "Sensed",
  descent: "The descent",
  noFights: "No fights to tell of",
} as const;

export const STAT_LABELS: Record<Stat, string> = {
  strength: "STR",
  dexterity: "DEX",
  constitution: "CON",
  intelligence: "INT",
  wisdom: "WIS",
  charisma: "CHA",
};

export const FEATURE_LABELS: Record<Feature, string> = {
  stairs: "Stairs",
  store: "Store",
  boss: "Boss",
  enemy: "Enemy",
  person: "Person",
  loot: "Loot",
  items: "Items",
  door: "Locked",
  won: "Cleared",
  looted: "Looted",
  opened: "Unlocked",
  empty: "Empty",
  frontier: "Unseen",
  rock: "Rock",
};

export const MARK_LABELS: Record<Mark, string> = {
  clean: "Unhurt",
  hurt: "Hurt",
  close: "Close call",
  fled: "Fled",
  died: "Died",
};

export const TALLY_LABELS: Record<keyof Run["tally"], string> = {
  kills: "Kills",
  bosses: "Bosses",
  gold: "Gold",
  rooms: "Rooms",
  rounds: "Rounds",
  potions: "Potions",
  flights: "Fled",
};

export const HEADLINES: Record<Outcome, string> = {
  won: "Victory",
  finished: "Victory",
  died: "Slain",
  home: "Home Safe",
  quit: "Turned Back",
  unfinished: "Still Delving",
};

const EPILOGUES = {
  quit: "Left the rest to someone else",
  home: "Went home with a tale to tell",
  finished: "Cleared every floor",
  unfinished: "The tale is not over",
} as const;

const MAX_ALT_LENGTH = 1024;

export const numeral = (value: number): string => value.toLocaleString("en-US");
export const floorName = (depth: number): string => `Floor ${depth}`;
export const routeHeading = (depth: number): string => `Route on floor ${depth}`;
export const moreMarks = (count: number): string => `+${count}`;
export const rank = ({ level, role }: Sheet): string => `Level ${level} ${role}`;

/** Stands where a name can't be drawn. */
export function epithet({ race, role }: Sheet): string {
  return race === BLANK.race ? `The ${role}` : `The ${race} ${role}`;
}

export function genderName(letter: string): string {
  const word = Object.entries(GENDERS).find(([known]) => known === letter)?.[1];
  return word ? word.charAt(0).toUpperCase() + word.slice(1) : letter;
}

/** Where the run ended. `dungeon` is null if it has no name that can be shown. */
export function setting({ act, day }: RunSubject, dungeon: string | null): string {
  return day ? `Daily dungeon, ${day}` : (dungeon ?? act.name);
}

/** How the run ended. `killer` is null if its name can't be shown. */
export function epilogue({ ending }: RunSubject, killer: string | null): string {
  if (ending?.how !== "died") return EPILOGUES[ending?.how ?? "unfinished"];
  const foe = killer ? `the ${killer.replace(/^the /i, "")}` : "a foe";
  return `Fell to ${foe}’s ${ending.ability}`;
}

const place = ({ x, y }: Point): string => `${COLUMNS.charAt(x - 1)}${y}`;

/** Drops whole sentences from the end until the rest fit. */
function altText(sentences: readonly string[]): string {
  const text = sentences.map((sentence) => `${sentence}.`).join(" ");
  return text.length <= MAX_ALT_LENGTH ? text : altText(sentences.slice(0, -1));
}

export function describeCharacter(subject: CharacterSubject): string {
  const { name, race, gender, job, hp, stats, signature } = subject;
  return altText([
    `Character card of ${name}`,
    `${rank(subject)}, ${hp} HP`,
    `Race: ${race}. Gender: ${genderName(gender)}. Job: ${job}`,
    `Stats: ${STATS.map((stat) => `${stat} ${stats[stat]}`).join(", ")}`,
    `Signature ability: ${signature}`,
  ]);
}

export function describeMap({ act, depth, rooms }: MapSubject): string {
  const places = (list: readonly KnownRoom[]): string =>
    list.map(({ point, known }) => place(point) + (known === "hint" ? " (sensed)" : "")).join(", ");
  const sights = FEATURES.flatMap((feature) => {
    const holding = rooms.filter(({ features }) => features.includes(feature));
    return holding.length > 0 ? `${FEATURE_LABELS[feature]}: ${places(holding)}` : [];
  });
  return altText([
    `Map of floor ${depth}, ${act.name}, in columns A to E and rows 1 to 5`,
    `You are at ${places(rooms.filter(({ party }) => party))}`,
    ...sights,
  ]);
}

function describeLanding({ depth, marks }: Landing): string {
  return `${floorName(depth)}: ${marks.map((mark) => MARK_LABELS[mark].toLowerCase()).join(", ")}`;
}

export function describeRun(subject: RunSubject): string {
  const { outcome, ending, dungeon, score, depth, tier, party, tally, route, descent } = subject;
  const tallies = Object.entries(TALLY_LABELS).map(([key, label]) => `${label} ${tally[key as keyof typeof tally]}`);
  return altText([
    `Run card: ${HEADLINES[outcome]}`,
    setting(subject, dungeon),
    epilogue(subject, ending?.how === "died" ? ending.killer : null),
    `Score ${numeral(score)}, depth ${depth}, tier ${tier}`,
    party.map((sheet) => `${sheet.name}, ${rank(sheet)}`).join("; "),
    tallies.join(", "),
    ...(route ? [`${routeHeading(depth)}: ${route.order.map(place).join(", ")}`] : []),
    ...descent.filter(({ marks }) => marks.length > 0).map(describeLanding),
  ]);
}
