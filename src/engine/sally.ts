import { Arena } from "./fight/arena.js";
import { blankFight, DOORWAY } from "./fight/blanks.js";
import { joinFight } from "./fight/encounter.js";
import { EnemyGenerator } from "./fight/enemy-generator.js";
import { layGround } from "./fight/ground.js";
import { orThrow } from "./or-throw.js";
import { Random } from "./random.js";
import type { World } from "./world.js";

const BEFORE_THE_GATE = { x: 3, y: 2 };

/** Begins a sortie: the besieger alone, on open ground, with nothing to pick up. */
export function sally(world: World, bossId: string): void {
  const { run, content } = world;
  const boss = orThrow(
    content.besiegers.find(({ id }) => id === bossId),
    "besieger",
  );
  const random = Random.from(run.seed, "sortie");
  const fight = { ...blankFight(world, "boss"), objective: "sortie", random: random.state, entries: [DOORWAY] };
  fight.enemies.push(new EnemyGenerator(world, fight, random).besieger(boss, BEFORE_THE_GATE));
  world.room.fight = fight;
  layGround(new Arena(world), random);
  joinFight(world);
  run.recent = [...world.events];
}
