import fc from "fast-check";
import { commandFor, type Order } from "../../src/engine/commands/registry.js";
import type { Content } from "../../src/engine/content.js";
import { Arena } from "../../src/engine/fight/arena.js";
import { eventHere } from "../../src/engine/floor/room-events.js";
import { ALL_POINTS, DIRECTIONS } from "../../src/engine/geometry.js";
import { IDLE_MS } from "../../src/engine/party.js";
import { peopleHere } from "../../src/engine/people.js";
import { Random } from "../../src/engine/random.js";
import { type Sheet, statsFrom } from "../../src/engine/sheet/character-sheet.js";
import { startRun } from "../../src/engine/start.js";
import type { Mode, Run } from "../../src/engine/state.js";
import { shopHere } from "../../src/engine/trade.js";
import { takeTurn } from "../../src/engine/turn.js";
import { World } from "../../src/engine/world.js";
import { lettersOf, sheetOf } from "../support/scenario.js";
import { SHIPPED } from "./plain.js";

/** Feeble enemies and a full purse, so that random play lives to see shops, bosses and deep floors. */
export const GENTLE: Content = {
  ...SHIPPED,
  tuning: {
    ...SHIPPED.tuning,
    toughness: { hp: [1], damage: [1] },
    start: { gold: 300, potions: 2, keys: 2 },
    growth: { hp: 0, damage: 0, gold: 0 },
    enemiesByDepth: [2],
    enemyHpBonus: 0,
    enemyDamage: { physical: 0.5, magical: 0.5, ranged: 0.5 },
    warden: { hp: 4, damage: 0.5 },
  },
  bosses: SHIPPED.bosses.map((boss) => ({ ...boss, hp: 10, damage: 0.5 })),
};

const ODD_FLOORS = [
  "s f",
  "s d d f",
  "s f b",
  "s d b \n f # #",
  "m m m \n m s m \n m m f",
  "p p p p p \n p p s p p \n p p f p p",
  "b i b \n d s d \n p f i",
  "s p f m n \n # # # # i",
].map((drawing) => lettersOf(drawing));

const sheets = fc
  .record({
    race: fc.constantFrom(...SHIPPED.races.keys()),
    role: fc.constantFrom(...SHIPPED.roles.keys()),
    job: fc.constantFrom(...SHIPPED.jobs.keys()),
    level: fc.constantFrom(0, 1, 12, 30),
    stats: fc.array(fc.integer({ min: 1, max: 20 }), { minLength: 6, maxLength: 6 }).map(statsFrom),
  })
  .map(sheetOf);

const modes = fc.oneof(
  fc.constant<Mode>({ kind: "campaign" }),
  fc.constant<Mode>({ kind: "daily", day: "2030-01-01" }),
  fc
    .record({
      name: fc.constant(null),
      floors: fc.shuffledSubarray(ODD_FLOORS, { minLength: 3 }),
      enemies: fc.subarray([
        { name: "Warden", hp: 1 },
        { name: "Zombie", hp: 2 },
        { name: "__proto__", hp: 3 },
      ]),
    })
    .map((dungeon): Mode => ({ kind: "custom", id: "odd", dungeon })),
);

export const plans = fc.record({
  seed: fc.nat().map(String),
  /** Seeds the player, as `seed` does the dungeon. */
  route: fc.nat().map(String),
  mode: modes,
  party: fc.array(sheets, { minLength: 1, maxLength: 5, size: "max" }),
  gentle: fc.constantFrom(true, true, false),
  depth: fc.constantFrom(1, 3, 6, 9, 12),
});
export type Plan = typeof plans extends fc.Arbitrary<infer T> ? T : never;

export function opening({ seed, mode, party, gentle, depth }: Plan): { run: Run; content: Content } {
  const content = gentle ? GENTLE : SHIPPED;
  const run = startRun({ seed, mode, sheet: party[0] as Sheet }, content, 0);
  return { run: mode.kind === "campaign" ? { ...run, depth } : run, content };
}

/** Orders of every verb, many of which will be refused. */
export function ordersFor(world: World, sheet: Sheet, random: Random): Order[] {
  const { run, content, room, fight } = world;
  const held = [...run.heroes.flatMap(({ pack }) => pack), ...(room.items ?? []), ...(shopHere(world)?.wares ?? [])];
  const item = random.pick([...held, "potion", "key", "nonsense"]);
  const amount = random.pick([1, 1, 1, 2, 0, -1, 0.5, 2 ** 53 - 1]);
  const member = random.between(0, 4);
  const person = random.pick([...peopleHere(world).map(({ id }) => id), "nobody"]);
  const reply = random.pick(content.people.get(person)?.replies.map(({ id }) => id) ?? ["nothing"]);
  const ability = random.pick([
    "signature",
    "signature",
    "fireball",
    ...run.heroes.flatMap(({ abilities }) => abilities),
  ]);
  const target = random.pick([...(fight?.enemies ?? []).map(({ id }) => id), "h0"]);
  const cell = random.pick(ALL_POINTS);
  return [
    ...DIRECTIONS.map((direction): Order => ({ verb: "move", direction })),
    ...(["walk", "unlock", "step"] as const).map((verb) => ({ verb, ...cell })),
    ...(["descend", "challenge", "guard", "nudge", "attack"] as const).map((verb) => ({ verb })),
    ...(["get", "drop", "wield", "use", "keep"] as const).map((verb) => ({ verb, item })),
    ...(["buy", "sell"] as const).map((verb) => ({ verb, item, amount })),
    ...(["recruit", "dismiss"] as const).map((verb) => ({ verb, person })),
    { verb: "say", person, reply },
    { verb: "descend", way: random.between(0, 2) },
    { verb: "knock", ...cell },
    { verb: "choose", choice: random.pick([...(eventHere(world)?.choices.map(({ id }) => id) ?? []), "nothing"]) },
    { verb: "purchase", prize: random.pick([...(run.floor.shelf?.relics ?? []), "nothing"]) },
    { verb: "swap", item },
    { verb: "give", item, amount, to: member },
    { verb: "ready", ability },
    { verb: "attack", ability, target },
    { verb: "attack", ability: "signature", target },
    { verb: "boon", boon: random.pick([...run.heroes.flatMap(({ offers }) => offers[0] ?? []), "nonsense"]) },
    { verb: "join", sheet, heirloom: random.pick([null, "plate", "dagger"]) },
    ...(random.chance(20) ? [{ verb: "flee" } as const, { verb: "home" } as const] : []),
    ...(random.chance(8) && run.heroes.length > 1
      ? [{ verb: "quit" } as const, { verb: "remove", member } as const]
      : []),
  ];
}

/** Orders that press on toward the finish. While a run is live, some hero must be able to give one. */
export function waysForward(world: World): Order[] {
  if (world.phase === "fight") return [{ verb: "attack" }, { verb: "guard" }];
  if (world.phase === "camp")
    return world.run.heroes.flatMap(({ offers }) => offers[0] ?? []).map((boon) => ({ verb: "boon", boon }));
  const unseen = ALL_POINTS.filter((point) => !world.roomAt(point).visited);
  const unfinished = ALL_POINTS.filter((point) => world.roomAt(point).fight || world.roomAt(point).kind === "f");
  return [
    { verb: "descend" },
    { verb: "challenge" },
    ...unseen.flatMap((point) => (["walk", "unlock"] as const).map((verb) => ({ verb, ...point }))),
    ...unfinished.map((point): Order => ({ verb: "walk", ...point })),
  ];
}

/** Plays a plan, yielding each accepted turn. `saved` is the run from before that turn and the refusals ahead of it. */
export function* play(plan: Plan, turns: number) {
  const random = Random.from(plan.route, "player");
  let { run, content } = opening(plan);
  let now = 0;
  for (let turn = 0; turn < turns && !run.ending; turn++) {
    now += random.chance(10) ? IDLE_MS : 1000;
    const before = new World(run, content, now);
    const saved = JSON.stringify(run);
    const seat = random.chance(80)
      ? random.pick(before.fight ? new Arena(before).waiting.map(({ state }) => state) : run.heroes).seat
      : random.between(0, plan.party.length - 1);
    const wild = ordersFor(before, plan.party[seat] as Sheet, random);
    const orders = random.chance(65) ? random.sample(wild, wild.length) : waysForward(before);
    for (const order of orders) {
      const command = commandFor(seat, order);
      const result = takeTurn(run, command, content, now);
      if ("refusal" in result) continue;
      yield { before, saved, command, order, events: result.events, after: new World(result.run, content, now) };
      run = result.run;
      break;
    }
  }
}
