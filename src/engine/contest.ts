import type { Content } from "./content.js";
import { Random } from "./random.js";
import { BLANK, type Sheet, STATS, statsFrom } from "./sheet/character-sheet.js";
import type { Opening } from "./start.js";
import type { Mode } from "./state.js";

/** What everyone plays a contest with, so that only their choices differ. */
export const CONTEST_HERO = { level: 5, stat: 14, race: "human", job: BLANK.job, tier: 1 } as const;

const DAILY_RULES = 2;
const DRAFT_OF = 3;
/** Gear from these depths is worth choosing between on a first floor. */
const DRAFT_DEPTHS = [3, 6] as const;

/** One pick of a draft. */
export interface Draw {
  kind: "item" | "relic";
  ids: string[];
}

/** All that is the same for everyone who enters. Nothing in it is locked. */
export interface Course {
  seed: string;
  mode: Mode;
  twists: string[];
  draft: Draw[];
}

export interface Entrant {
  role: string;
  /** For each draw, the place of what was picked. */
  picks: readonly number[];
}

function draftOf(seed: string, { items, relics }: Content): Draw[] {
  const random = Random.from(seed, "draft");
  const [shallowest, deepest] = DRAFT_DEPTHS;
  const fair = [...items.values()].filter(({ depth = 0 }) => depth >= shallowest && depth <= deepest);
  const gear = (["weapon", "armour", "trinket"] as const).flatMap((kind) =>
    random.sample(
      fair.filter((item) => item.kind === kind),
      1,
    ),
  );
  const draws: Draw[] = [
    { kind: "item", ids: gear.map(({ id }) => id) },
    { kind: "relic", ids: random.sample([...relics.keys()], DRAFT_OF) },
  ];
  return draws.filter(({ ids }) => ids.length > 0);
}

export function dailyCourse(seed: string, day: string, content: Content): Course {
  const twists = Random.from(seed, "rules").sample(content.dailyTwists, DAILY_RULES);
  return { seed, mode: { kind: "daily", day }, twists, draft: draftOf(seed, content) };
}

export function drafted({ draft }: Course, picks: readonly number[], kind: Draw["kind"]): string[] {
  return draft.flatMap((draw, step) => (draw.kind === kind ? (draw.ids[picks[step] ?? 0] ?? []) : []));
}

export function contestOpening(course: Course, { role, picks }: Entrant, who: Pick<Sheet, "name" | "gender">): Opening {
  const { level, stat, race, job, tier } = CONTEST_HERO;
  const sheet = { name: who.name, gender: who.gender, race, level, stats: statsFrom(STATS.map(() => stat)), role, job };
  const kit = { items: drafted(course, picks, "item"), relics: drafted(course, picks, "relic") };
  return { seed: course.seed, mode: course.mode, twists: course.twists, tier, sheet, kit };
}
