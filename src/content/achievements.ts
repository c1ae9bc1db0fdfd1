import type { Content } from "../engine/content.js";
import type { EventOf, GameEvent } from "../engine/events.js";
import { rulesOf } from "../engine/modes.js";
import { carryLimit, weightOf } from "../engine/pack.js";
import type { HeroState, Run } from "../engine/state.js";

/** One turn, as it went for one hero. */
export interface Moment {
  run: Run;
  hero: HeroState;
  events: readonly GameEvent[];
  content: Content;
  /** The achievement that winning this mode earns, if one does. */
  trophy: string | null;
}

export interface Achievement {
  id: string;
  earned(moment: Moment): boolean;
}

type Test<T extends GameEvent["type"]> = (event: EventOf<T>, moment: Moment) => boolean;

/** An event that names a seat counts only for that hero. */
function on<T extends GameEvent["type"]>(type: T, test: Test<T> = () => true): Achievement["earned"] {
  return (moment) =>
    moment.events.some(
      (event) =>
        event.type === type &&
        (!("seat" in event) || event.seat === moment.hero.seat) &&
        test(event as EventOf<T>, moment),
    );
}

function bossAt(depth: number): Achievement["earned"] {
  return on(
    "victory",
    ({ kind }, { run, content }) =>
      kind === "boss" && rulesOf(run.mode).conquestFloor(content) !== null && run.depth === depth,
  );
}

/** Ids are stored: never remove or reuse one. */
export const ACHIEVEMENTS: Achievement[] = [
  { id: "first-blood", earned: on("victory") },
  { id: "downstairs", earned: on("descended") },
  { id: "untouched", earned: on("victory", ({ kind, unhurt }) => kind === "boss" && unhurt) },
  { id: "all-styles", earned: on("victory", ({ styles }) => styles.length === 3) },
  { id: "archer", earned: on("victory", ({ styles }, { run }) => run.depth > 3 && styles.join() === "ranged") },
  { id: "one-round", earned: on("victory", ({ rounds }) => rounds === 1) },
  { id: "two-birds", earned: on("attacked", ({ hits }) => hits.filter(({ dead }) => dead).length >= 2) },
  {
    id: "friendly-fire",
    earned: on("struck", ({ who, hits }) => "species" in who && hits.some((hit) => hit.dead && "species" in hit.who)),
  },
  { id: "slam", earned: on("hurt", ({ by, hit }) => by === "rule.slam" && hit.dead) },
  { id: "close-call", earned: on("victory", (_, { hero }) => hero.hp === 1) },
  { id: "warden", earned: on("victory", ({ kind }) => kind === "warden") },
  { id: "flight", earned: on("fled") },
  { id: "vault", earned: on("unlocked") },
  {
    id: "thorough",
    earned: ({ run }) => run.floor.rooms.every((room) => room.visited || room.kind === "#" || room.kind === "f"),
  },
  {
    id: "errand",
    earned: on(
      "talked",
      ({ person, reply }, { content }) =>
        content.people.get(person)?.replies.find(({ id }) => id === reply)?.consequence.kind === "reward",
    ),
  },
  { id: "full-party", earned: ({ run }) => run.heroes.length + run.companions.length === 4 },
  { id: "co-op", earned: on("victory", (_, { run }) => run.heroes.length > 1) },
  { id: "generous", earned: on("gave", ({ item }) => item === "potion") },
  { id: "rich", earned: ({ run }) => run.gold >= 200 },
  { id: "laden", earned: ({ hero, content }) => weightOf(hero, content) === carryLimit(hero, content) },
  { id: "sober", earned: on("descended", ({ depth }, { run }) => depth === 4 && run.tally.potions === 0) },
  { id: "hag", earned: bossAt(3) },
  { id: "king", earned: bossAt(6) },
  { id: "conqueror", earned: on("conquered") },
  { id: "peasant", earned: on("conquered", (_, { hero }) => hero.sheet.role === "peasant") },
  { id: "top-tier", earned: on("conquered", ({ tier }) => tier === 5) },
  { id: "abyss", earned: on("descended", ({ depth }) => depth === 13) },
  { id: "home", earned: ({ run }) => run.ending?.how === "home" },
  { id: "daily", earned: ({ run, trophy }) => trophy === "daily" && run.won },
];
