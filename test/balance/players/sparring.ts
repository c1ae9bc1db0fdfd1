import { klona } from "klona/json";
import { commandFor } from "../../../src/engine/commands/registry.js";
import type { Content } from "../../../src/engine/content.js";
import { startFight } from "../../../src/engine/fight/encounter.js";
import { rest } from "../../../src/engine/floor/descent.js";
import type { Mark } from "../../../src/engine/floor/floor-content.js";
import { POTION, potionsOf, stow } from "../../../src/engine/pack.js";
import { maxHpOf } from "../../../src/engine/perks.js";
import { grant } from "../../../src/engine/prizes.js";
import { Random } from "../../../src/engine/random.js";
import { startRun } from "../../../src/engine/start.js";
import type { Fight, Run } from "../../../src/engine/state.js";
import { World } from "../../../src/engine/world.js";
import { rollCharacter } from "../characters.js";
import { COSTS } from "./judgement.js";
import { healthOf, valued } from "./player.js";
import { fightTurn } from "./tactics.js";

const KINDS: readonly Fight["kind"][] = ["ordinary", "ordinary", "elite", "ordinary", "boss"];
const LONGEST = 12;
/** New rooms between one fight and the next, each of which heals. */
const RESTS = 2;
const COST = { round: 0.03, defeat: 0.5, least: 0.1 };

/** A sample fight. It has a seed of its own, so it tells nothing of any real run. */
export interface Bout {
  readonly opening: Run;
  readonly kind: Fight["kind"];
}

export function boutFor(content: Content, role: string, number: number): Bout {
  const seed = `sparring/${role}/${number}`;
  const random = Random.from(seed);
  const depth = random.between(3, content.floors.length - 1);
  const run = startRun({ seed, sheet: rollCharacter(content, seed, { role, level: depth }) }, content, 0);
  const [hero] = run.heroes;
  const hp = Math.round((maxHpOf(hero) * random.between(55, 100)) / 100);
  Object.assign(hero, { hp, pack: [POTION], wielded: null, worn: null, offers: [] });
  return { opening: { ...run, depth }, kind: KINDS[number % KINDS.length] };
}

/** A mark goes by its ref, as its id may be a relic's too. */
export function markNamed(ref: string, content: Content): Mark | undefined {
  return ref.startsWith("mark.") ? content.marks.get(ref.slice("mark.".length)) : undefined;
}

/** Fights the bout while holding these things. The result goes up by 1 for each percent that the fight costs less. */
export function spar({ opening, kind }: Bout, things: readonly string[], content: Content): number {
  const world = new World(klona(opening), content, 0);
  const { run } = world;
  const hero = world.hero(0);
  for (const id of things) {
    const mark = markNamed(id, content);
    if (mark) hero.marks = { ...hero.marks, [mark.id]: run.depth };
    else (content.items.has(id) ? stow : grant)(world, hero, id);
  }
  const [health, gold] = [healthOf(hero), run.gold];

  startFight(world, kind);
  for (
    let presses = 0;
    world.fight && world.fight.round <= LONGEST && !run.ending && presses < 5 * LONGEST;
    presses++
  ) {
    for (const order of fightTurn(world, 0, "when-it-pays")) commandFor(0, order).execute(world);
  }
  for (let room = 0; room < RESTS && !world.fight; room++) rest(world);

  const lost = health - healthOf(hero) + (potionsOf(hero) === 0 ? COSTS.potion : 0) + (world.fight ? COST.defeat : 0);
  const cost = lost + run.tally.rounds * COST.round - (run.gold - gold) * COSTS.gold;
  return valued(-100 * Math.log(Math.max(COST.least, cost + 0.5)), `a sample fight with ${things.join(", ")}`);
}
