import { type Condition, type Content, type Errand, lookUp, type Reply } from "./content.js";
import { errandRooms } from "./floor/layout.js";
import type { HeroState, PersonState } from "./state.js";
import { recognises } from "./story.js";
import { askingPrice } from "./trade.js";
import type { World } from "./world.js";

/** Those who live or wait in the room, then the party's companions. */
export function peopleHere(world: World): PersonState[] {
  return [...(world.room.people ?? []), ...world.run.companions];
}

export function meets(hero: HeroState, needs: Condition | undefined): boolean {
  if (!needs) return true;
  const { race, role, job, stats } = hero.sheet;
  const byStat = needs.stat !== undefined && stats[needs.stat[0]] >= needs.stat[1];
  return byStat || Boolean(needs.races?.includes(race) || needs.roles?.includes(role) || needs.jobs?.includes(job));
}

/** What this hero can still say. Each reply works once, a reward comes only after its errand, and a chapter when it is due. */
export function repliesFor(hero: HeroState, person: PersonState, content: Content, due?: Reply): Reply[] {
  const { replies } = lookUp(content.people, person.id);
  const onErrand = replies.some((reply) => reply.consequence.kind === "errand" && person.said.includes(reply.id));
  return replies.filter(({ id, needs, consequence, chapter }) => {
    if (chapter) return id === due?.id;
    if (person.said.includes(id) || !meets(hero, needs)) return false;
    return consequence.kind === "reward" ? onErrand : consequence.kind !== "befriend" || !person.friendly;
  });
}

/** Goals shrink to what the floor can supply, so that an errand can always be done. */
export function errandProgress(world: World, hero: HeroState, errand: Errand): { done: number; goal: number } {
  if (errand.task === "fetch") return { done: hero.pack.includes(errand.item) ? 1 : 0, goal: 1 };
  const rooms = errandRooms(world).map((point) => world.roomAt(point));
  const counted = errand.task === "slay" ? rooms.filter((room) => room.kind === "m") : rooms;
  const goal = Math.min(errand.count, counted.length);
  const done = counted.filter((room) => (errand.task === "slay" ? room.cleared : room.visited)).length;
  return { done: Math.min(done, goal), goal };
}

export function recruitFee(hero: HeroState, person: PersonState, content: Content): number {
  const fee = lookUp(content.people, person.id).companion?.fee;
  return person.friendly || !fee ? 0 : askingPrice(hero, fee, content);
}

/** The Charisma that it takes to recruit them. An old friend needs no persuading. */
export function charismaToRecruit(world: World, person: PersonState): number {
  if (person.friendly || recognises(world, person.id)) return 0;
  return lookUp(world.content.people, person.id).companion?.charisma ?? 0;
}
