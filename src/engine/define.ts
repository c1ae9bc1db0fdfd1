import type { Behaviour, Held, Ref, Tool } from "./behaviour.js";
import type {
  Ability,
  Ally,
  Attack,
  Boon,
  Boss,
  Item,
  Job,
  Objective,
  Person,
  Phase,
  Relic,
  Role,
  Species,
  Status,
  Terrain,
  Thing,
  Twist,
} from "./content.js";

/** What content is written with. An id is stored in saves: never remove or reuse one. */

type Own<T> = Omit<T, "id" | "ref">;
type Definer<T> = (id: string, own: Own<T>) => Own<T> & { id: string; ref: Ref };

function definer<T>(kind: string): Definer<T> {
  return (id, own) => ({ id, ref: `${kind}.${id}`, ...own });
}

export const race = definer<Thing>("race");
export const role = definer<Role>("role");
export const job = definer<Job>("job");
export const ability = definer<Ability>("ability");
export const item = definer<Item>("item");
export const boon = definer<Boon>("boon");
export const relic = definer<Relic>("relic");
export const upgrade = definer<Thing>("upgrade");
export const objective = definer<Objective>("objective");
export const phase = definer<Phase>("phase");
export const status = definer<Status>("status");
export const terrain = definer<Terrain>("terrain");
export const species = definer<Species>("species");
export const boss = definer<Boss>("species");
export const elite = definer<Thing>("elite");
export const twist = definer<Twist>("twist");
export const attack = definer<Attack>("attack");
export const allyAttack = definer<Tool>("attack");
export const person = definer<Person>("person");
export const ally = definer<Ally>("person");

/** A behaviour for several things to share, each with an amount of its own: `traits: [thorns(2)]`. */
export function trait(id: string, own: Own<Behaviour>): (amount?: number) => Held {
  const behaviour = definer<Behaviour>("trait")(id, own);
  return (amount = 1) => ({ behaviour, amount });
}
