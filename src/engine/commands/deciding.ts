import { z } from "zod";
import { pointSchema } from "../events.js";
import { enter } from "../floor/entering.js";
import { hasSafeWay } from "../floor/layout.js";
import { choicesHere, choose, type OpenChoice } from "../floor/room-events.js";
import { openRiddle, openSecret } from "../floor/secret.js";
import { includes, pointOf, same } from "../geometry.js";
import { orThrow } from "../or-throw.js";
import type { Refusal } from "../refusals.js";
import type { World } from "../world.js";
import { Command } from "./command.js";

const MAZE = ["maze"] as const;

function endsRun({ choice }: OpenChoice): boolean {
  return choice.gain.some(({ kind }) => kind === "ending");
}

/** One of the choices of the room's event. One that ends the run needs a second person, as going home does. */
export class Choose extends Command<z.infer<typeof Choose.schema>> {
  static readonly schema = z.object({ verb: z.literal("choose"), choice: z.string() });
  protected readonly phases = MAZE;

  protected override refuse(world: World): Refusal | null {
    const open = this.#open(world);
    if (!open) return { why: "no-such-choice" };
    return open.refusal ?? (endsRun(open) ? this.refuseRepeat(world, "home") : null);
  }

  execute(world: World): void {
    const open = orThrow(this.#open(world), "choice");
    if (!endsRun(open) || this.agreed(world, "home")) choose(world, this.actor(world), open.choice);
  }

  #open(world: World): OpenChoice | undefined {
    return choicesHere(world, this.actor(world)).find(({ choice }) => choice.id === this.args.choice);
  }
}

/** Tries a stone for the floor's secret. Every stone is refused alike, so a refusal gives nothing away. */
export class Knock extends Command<z.infer<typeof Knock.schema>> {
  static readonly schema = pointSchema.extend({ verb: z.literal("knock") });
  protected readonly phases = MAZE;

  protected override refuse(world: World): Refusal | null {
    const secret = openRiddle(world);
    if (!secret) return { why: "no-riddle" };
    if (!hasSafeWay(world, this.args)) return { why: "no-safe-way" };
    return world.roomAt(this.args).kind === "#" && !includes(secret.missed, this.args) ? null : { why: "no-stone" };
  }

  execute(world: World): void {
    const secret = orThrow(openRiddle(world), "secret");
    const found = same(secret.at, this.args);
    world.emit({ type: "knocked", seat: this.seat, found });
    if (found) {
      openSecret(world, secret);
      enter(world, this.actor(world), secret.at);
    } else secret.missed.push(pointOf(this.args));
  }
}
