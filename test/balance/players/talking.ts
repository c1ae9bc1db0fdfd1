import type { Order } from "../../../src/engine/commands/registry.js";
import { lookUp, type Reply } from "../../../src/engine/content.js";
import { MAX_PARTY, partySize } from "../../../src/engine/party.js";
import { errandProgress, repliesFor } from "../../../src/engine/people.js";
import type { World } from "../../../src/engine/world.js";
import { allowed, firstAllowed, healthOf } from "./player.js";

/** Takes gifts, rumours, errands and their rewards, and recruits whoever will come. */
export function talk(view: World, seat: number): Order | undefined {
  for (const person of view.room.people ?? []) {
    const replies = repliesFor(view.hero(seat), person, view.content).filter((reply) =>
      worthSaying(view, seat, person.id, reply),
    );
    const order = firstAllowed(view, seat, [
      ...replies.map(({ id }): Order => ({ verb: "say", person: person.id, reply: id })),
      { verb: "recruit", person: person.id },
    ]);
    if (order) return order;
  }
  return undefined;
}

function worthSaying(view: World, seat: number, person: string, { consequence, cost }: Reply): boolean {
  const { run, content } = view;
  switch (consequence.kind) {
    case "gift":
      return true;
    case "reward":
      return hasEarned(view, seat, person);
    case "rumour":
      return !cost && (consequence.about === "everything" || consequence.about === "loot");
    case "heal":
      return run.heroes.some((hero) => healthOf(hero) < 0.6);
    case "swap":
      return false;
    case "errand":
      return lookUp(content.people, person).errand?.task !== "fetch";
    case "befriend":
      return partySize(run) < MAX_PARTY && !(cost && allowed(view, seat, { verb: "recruit", person }));
  }
}

/** Judged against the errand's full count, as how far a floor shrinks it depends on rooms not yet seen. */
function hasEarned(view: World, seat: number, person: string): boolean {
  const { errand } = lookUp(view.content.people, person);
  if (!errand) return false;
  return errandProgress(view, view.hero(seat), errand).done >= ("count" in errand ? errand.count : 1);
}
