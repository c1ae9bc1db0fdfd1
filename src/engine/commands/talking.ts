import { minBy } from "es-toolkit";
import { z } from "zod";
import { type Consequence, type Errand, lookUp, type Reply } from "../content.js";
import { Arena } from "../fight/arena.js";
import { heal } from "../fight/effects.js";
import { causeOf } from "../fight/hooks.js";
import { errandRooms, hint } from "../floor/layout.js";
import { distance, type Point } from "../geometry.js";
import { orThrow } from "../or-throw.js";
import { findGold, receive, refuseUnlessCarried, takeOut } from "../pack.js";
import { MAX_PARTY, partySize } from "../party.js";
import { charismaToRecruit, errandProgress, peopleHere, recruitFee, repliesFor } from "../people.js";
import { maxHpOf } from "../perks.js";
import type { Refusal } from "../refusals.js";
import type { PersonState } from "../state.js";
import { arcKey, dueChapter, remember } from "../story.js";
import type { World } from "../world.js";
import { AT_PEACE, Command } from "./command.js";

const RUMOURS = { finish: "f", enemies: "mb!", loot: "id", everything: "fmbidp?!" } as const;

function personHere(world: World, id: string): PersonState | undefined {
  return peopleHere(world).find((person) => person.id === id);
}

export class Say extends Command<z.infer<typeof Say.schema>> {
  static readonly schema = z.object({ verb: z.literal("say"), person: z.string(), reply: z.string() });
  protected readonly phases = AT_PEACE;

  protected override refuse(world: World): Refusal | null {
    if (!personHere(world, this.args.person)) return { why: "no-such-person" };
    const reply = this.#reply(world);
    if (!reply) return { why: "no-such-reply" };
    const { cost = 0, consequence } = reply;
    if (cost > world.run.gold) return { why: "too-poor", cost, gold: world.run.gold };
    if (consequence.kind === "swap") return refuseUnlessCarried(this.actor(world), consequence.take, 1);
    if (consequence.kind === "heal" && world.run.heroes.every((hero) => hero.hp === maxHpOf(hero)))
      return { why: "full-health" };
    if (consequence.kind !== "reward") return null;
    const { done, goal } = errandProgress(world, this.actor(world), this.#errand(world));
    return done < goal ? { why: "errand-unfinished", done, goal } : null;
  }

  execute(world: World): void {
    const reply = orThrow(this.#reply(world), "reply");
    const person = orThrow(personHere(world, this.args.person), "person");
    person.said.push(reply.id);
    world.run.gold -= reply.cost ?? 0;
    world.emit({ type: "talked", seat: this.seat, person: person.id, reply: reply.id });
    if (reply.chapter) remember(world, arcKey(person.id, reply.chapter));
    this.#bringAbout(world, person, reply.consequence);
  }

  #bringAbout(world: World, person: PersonState, consequence: Consequence): void {
    const hero = this.actor(world);
    const errand = consequence.kind === "errand" || consequence.kind === "reward" ? this.#errand(world) : null;
    if (consequence.kind === "rumour") {
      world.emit({ type: "rumour", rooms: hint(world, (room) => RUMOURS[consequence.about].includes(room.kind)) });
    }
    if (consequence.kind === "befriend") person.friendly = true;
    if (consequence.kind === "heal") this.#healParty(world);
    if (consequence.kind === "swap") takeOut(hero, consequence.take);
    if (errand?.task === "fetch" && consequence.kind === "errand") this.#hide(world, errand.item);
    if (errand?.task === "fetch" && consequence.kind === "reward") takeOut(hero, errand.item);
    if ("gold" in consequence && consequence.gold) findGold(world, consequence.gold, "gift");
    if ("item" in consequence && consequence.item) receive(world, hero, consequence.item);
  }

  #healParty(world: World): void {
    const { ref } = lookUp(world.content.people, this.args.person);
    for (const hero of new Arena(world).heroes) heal(causeOf(hero, ref), hero, hero.maxHp);
  }

  /** As far off as an errand may lead, and where possible in a room that is unseen and isn't the boss's. */
  #hide(world: World, item: string): void {
    const { at } = world.run.floor;
    const unfitness = (point: Point): number => {
      const { kind, visited } = world.roomAt(point);
      return (kind === "b" ? 20 : 0) + (visited ? 10 : 0) - distance(at, point);
    };
    const spot = orThrow(minBy(errandRooms(world), unfitness), "room");
    const room = world.roomAt(spot);
    room.items = [...(room.items ?? []), item];
    world.emit({ type: "rumour", rooms: [spot] });
  }

  #errand(world: World): Errand {
    return orThrow(lookUp(world.content.people, this.args.person).errand, "errand");
  }

  #reply(world: World): Reply | undefined {
    const person = personHere(world, this.args.person);
    const replies = person && repliesFor(this.actor(world), person, world.content, dueChapter(world, person));
    return replies?.find(({ id }) => id === this.args.reply);
  }
}

export class Recruit extends Command<z.infer<typeof Recruit.schema>> {
  static readonly schema = z.object({ verb: z.literal("recruit"), person: z.string() });
  protected readonly phases = AT_PEACE;

  protected override refuse(world: World): Refusal | null {
    const { run, content } = world;
    const person = personHere(world, this.args.person);
    if (!person) return { why: "no-such-person" };
    const { companion } = lookUp(content.people, person.id);
    if (!companion) return { why: "not-a-companion", person: person.id };
    if (run.companions.some(({ id }) => id === person.id)) return { why: "already-recruited", person: person.id };
    if (partySize(run) >= MAX_PARTY) return { why: "party-full" };
    const { charisma } = this.actor(world).sheet.stats;
    const needs = charismaToRecruit(world, person);
    if (charisma < needs) return { why: "unpersuaded", person: person.id, needs, charisma };
    const cost = recruitFee(this.actor(world), person, content);
    return cost > run.gold ? { why: "too-poor", cost, gold: run.gold } : null;
  }

  execute(world: World): void {
    const { run, room } = world;
    const person = orThrow(personHere(world, this.args.person), "person");
    const fee = recruitFee(this.actor(world), person, world.content);
    run.gold -= fee;
    room.people = room.people?.filter((other) => other !== person) ?? [];
    run.companions.push({ ...person, friendly: true });
    world.emit({ type: "recruited", person: person.id, fee });
    remember(world, arcKey(person.id, 0));
  }
}

export class Dismiss extends Command<z.infer<typeof Dismiss.schema>> {
  static readonly schema = z.object({ verb: z.literal("dismiss"), person: z.string() });
  protected readonly phases = AT_PEACE;

  protected override refuse(world: World): Refusal | null {
    const { person } = this.args;
    if (world.run.companions.some(({ id }) => id === person)) return null;
    return personHere(world, person) ? { why: "not-recruited", person } : { why: "no-such-person" };
  }

  execute(world: World): void {
    const { run, room } = world;
    const { person } = this.args;
    room.people = [...(room.people ?? []), ...run.companions.filter(({ id }) => id === person)];
    run.companions = run.companions.filter(({ id }) => id !== person);
    world.emit({ type: "dismissed", person });
  }
}
