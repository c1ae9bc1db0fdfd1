import { Arena } from "../fight/arena.js";
import type { Character } from "../fight/character.js";
import { settle } from "../fight/rounds.js";
import type { World } from "../world.js";
import { Command } from "./command.js";

/** A Command that can be forecast. A forecast plays the very `act` that the real turn does, on a copy. */
export abstract class ArenaCommand<Args extends { verb: string } = { verb: string }> extends Command<Args> {
  /** It takes the party out of the fight, so no more of the round follows. */
  readonly leaves: boolean = false;

  /** It only helps its hero where they stand, so it can't be fatal unless doing nothing is. */
  readonly passive: boolean = false;

  /** Returns the enemy that it struck, if any. */
  abstract act(arena: Arena): Character | undefined;

  /** True only if it surely sets nothing off, and leaves the hero their action. */
  isUneventful(_arena: Arena): boolean {
    return false;
  }

  execute(world: World): void {
    const arena = new Arena(world);
    this.act(arena);
    if (world.fight) settle(arena);
  }
}
