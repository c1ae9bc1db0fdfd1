import { klona } from "klona/json";
import { commandFor, type Order } from "../../../src/engine/commands/registry.js";
import { Arena } from "../../../src/engine/fight/arena.js";
import { enemiesAttack } from "../../../src/engine/fight/rounds.js";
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

  override pick<T>(choices: readonly T[]): T {
    return choices[0];
  }
}

/** A turn played out in the player's head, on a copy of the view. */
export class Rehearsal extends Arena {
  constructor({ run, content, now }: World, luck: number) {
    super(new World(klona({ ...run, recent: [], trail: [] }), content, now), new ImaginedRolls(luck));
  }

  send(seat: number, orders: readonly Order[]): void {
    for (const order of orders) commandFor(seat, order).act(this);
  }

  takeAnnouncedAttacks(): void {
    enemiesAttack(this);
  }
}
