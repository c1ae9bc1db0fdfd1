import type { Content } from "../engine/content.js";
import type { EventOf, GameEvent } from "../engine/events.js";
import { carryLimit, weightOf } from "../engine/pack.js";
import type { HeroState, Run } from "../engine/state.js";

/** One turn, as it went for one hero. */
export interface Moment {
  run: Run;
  hero: HeroState;
  events: readonly GameEvent[];
  content: Content;
}

export interface Achievement {
  id: string;
  name: string;
  how: string;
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
  return on("victory", ({ kind }, { run }) => kind === "boss" && run.mode.kind === "campaign" && run.depth === depth);
}

/** Ids are stored: never remove or reuse one. */
export const ACHIEVEMENTS: Achievement[] = [
  { id: "first-blood", name: "First Blood", how: "Win a fight", earned: on("victory") },
  { id: "downstairs", name: "Mind the Step", how: "Reach floor 2", earned: on("descended") },
  {
    id: "untouched",
    name: "Not a Scratch",
    how: "Beat a boss without being hurt",
    earned: on("victory", ({ kind, unhurt }) => kind === "boss" && unhurt),
  },
  {
    id: "all-styles",
    name: "Triple Threat",
    how: "Use all three styles in one fight",
    earned: on("victory", ({ styles }) => styles.length === 3),
  },
  {
    id: "archer",
    name: "At Arm's Length",
    how: "Win a fight below floor 3 with ranged attacks alone",
    earned: on("victory", ({ styles }, { run }) => run.depth > 3 && styles.join() === "ranged"),
  },
  {
    id: "one-round",
    name: "Blink and Miss It",
    how: "Win a fight in one round",
    earned: on("victory", ({ rounds }) => rounds === 1),
  },
  {
    id: "two-birds",
    name: "Two Birds",
    how: "Kill two enemies with one attack",
    earned: on("attacked", ({ hits }) => hits.filter(({ dead }) => dead).length >= 2),
  },
  {
    id: "friendly-fire",
    name: "Let Them Fight",
    how: "Make one enemy kill another",
    earned: on("struck", ({ who, hits }) => "foe" in who && hits.some((hit) => hit.dead && "foe" in hit.who)),
  },
  {
    id: "slam",
    name: "Meet the Wall",
    how: "Kill an enemy by pushing it into something",
    earned: on("hurt", ({ by, hit }) => by === "slam" && hit.dead),
  },
  {
    id: "close-call",
    name: "By a Thread",
    how: "Win a fight with 1 HP",
    earned: on("victory", (_, { hero }) => hero.hp === 1),
  },
  {
    id: "warden",
    name: "Who Needs Keys",
    how: "Beat a warden",
    earned: on("victory", ({ kind }) => kind === "warden"),
  },
  { id: "flight", name: "The Better Part of Valour", how: "Flee and live", earned: on("fled") },
  { id: "vault", name: "Worth the Key", how: "Unlock a door", earned: on("unlocked") },
  {
    id: "thorough",
    name: "No Stone Unturned",
    how: "Enter every room of a floor but the finish",
    earned: ({ run }) => run.floor.rooms.every((room) => room.visited || room.kind === "#" || room.kind === "f"),
  },
  {
    id: "errand",
    name: "Good Neighbour",
    how: "Finish an errand",
    earned: on(
      "talked",
      ({ person, reply }, { content }) =>
        content.people.get(person)?.replies.find(({ id }) => id === reply)?.outcome.kind === "reward",
    ),
  },
  {
    id: "full-party",
    name: "Full House",
    how: "Travel in a party of four",
    earned: ({ run }) => run.heroes.length + run.companions.length === 4,
  },
  {
    id: "co-op",
    name: "Better Together",
    how: "Win a fight beside another person",
    earned: on("victory", (_, { run }) => run.heroes.length > 1),
  },
  {
    id: "generous",
    name: "You Need It More",
    how: "Give a friend a potion",
    earned: on("gave", ({ item }) => item === "potion"),
  },
  { id: "rich", name: "Deep Pockets", how: "Hold 200 gold", earned: ({ run }) => run.gold >= 200 },
  {
    id: "laden",
    name: "Not One Feather More",
    how: "Fill your pack exactly to its limit",
    earned: ({ hero, content }) => weightOf(hero, content) === carryLimit(hero, content),
  },
  {
    id: "sober",
    name: "Stone Sober",
    how: "Reach floor 4 without drinking a potion",
    earned: on("descended", ({ depth }, { run }) => depth === 4 && run.tally.potions === 0),
  },
  { id: "hag", name: "Off the Boil", how: "Beat the boss of floor 3", earned: bossAt(3) },
  { id: "king", name: "Regicide", how: "Beat the boss of floor 6", earned: bossAt(6) },
  { id: "conqueror", name: "Keeper of the Mire", how: "Win the campaign", earned: on("conquered") },
  {
    id: "peasant",
    name: "Peasants' Revolt",
    how: "Win the campaign as a Peasant",
    earned: on("conquered", (_, { hero }) => hero.sheet.role === "Peasant"),
  },
  {
    id: "top-tier",
    name: "Nothing Left to Fear",
    how: "Win the campaign at tier 5",
    earned: on("conquered", ({ tier }) => tier === 5),
  },
  { id: "abyss", name: "It Keeps Going", how: "Reach floor 13", earned: on("descended", ({ depth }) => depth === 13) },
  { id: "home", name: "There and Back", how: "Go home after a boss", earned: ({ run }) => run.ending?.how === "home" },
  {
    id: "daily",
    name: "Daily Bread",
    how: "Finish a daily dungeon alive",
    earned: ({ run }) => run.mode.kind === "daily" && run.won,
  },
];
