import { commandFor, type Order } from "../../../src/engine/commands/registry.js";
import { Arena } from "../../../src/engine/fight/arena.js";
import type { Hero } from "../../../src/engine/fight/hero.js";
import { indexOf } from "../../../src/engine/geometry.js";
import { deepCopy, present } from "../../../src/engine/lists.js";
import { Random } from "../../../src/engine/random.js";
import { World } from "../../../src/engine/world.js";

/** Every roll lands at the same point of its range, which the screen shows: 0 is the bottom and 1 the top. */
class ImaginedRolls extends Random {
  constructor(private readonly luck: number) {
    super([]);
  }

  override between(min: number, max: number): number {
    return min + (max - min) * this.luck;
  }
}

/** A turn played out in the player's head, on a copy of the view. */
export class Rehearsal extends Arena {
  override readonly random: Random;

  constructor(view: World, luck: number) {
    super(copyOfFight(view));
    this.random = new ImaginedRolls(luck);
  }

  /** The round never closes, as what the enemies announce next can't be known. */
  override get waiting(): Hero[] {
    return this.heroes;
  }

  send(seat: number, orders: readonly Order[]): void {
    for (const order of orders) commandFor(seat, order).execute(this.world);
  }

  takeAnnouncedAttacks(): void {
    for (const enemy of this.enemies) if (!enemy.isDead) enemy.attack();
  }
}

/** Copies only what a turn can change, as this is the simulator's innermost loop. */
function copyOfFight({ run, room, content, now }: World): World {
  const real = present(room.fight, "fight");
  const fight = {
    ...real,
    foes: real.foes.map((foe) => ({ ...foe, intent: foe.intent && { ...foe.intent } })),
    fighters: real.fighters.map((fighter) => ({ ...fighter })),
    allies: real.allies.map((ally) => ({ ...ally })),
    traps: [...real.traps],
    styles: [...real.styles],
  };
  const copy = {
    ...run,
    heroes: run.heroes.map((hero) => ({ ...hero, pack: [...hero.pack], abilities: { ...hero.abilities } })),
    companions: deepCopy(run.companions),
    tally: { ...run.tally },
    floor: { ...run.floor, rooms: run.floor.rooms.with(indexOf(run.floor.at), { ...room, fight }) },
  };
  return new World(copy, content, now);
}
