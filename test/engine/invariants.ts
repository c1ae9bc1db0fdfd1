import assert from "node:assert/strict";
import { sum } from "es-toolkit";
import { commandFor } from "../../src/engine/commands/registry.js";
import { sameWho } from "../../src/engine/events.js";
import { Arena } from "../../src/engine/fight/arena.js";
import { indexOf } from "../../src/engine/geometry.js";
import { carryLimit, potionCap, potionsOf, weightOf } from "../../src/engine/pack.js";
import { IDLE_MS, MAX_PARTY, partySize } from "../../src/engine/party.js";
import { maxHpOf } from "../../src/engine/perks.js";
import { runSchema } from "../../src/engine/state.js";
import { World } from "../../src/engine/world.js";
import { waysForward } from "./random-play.js";

function replyTo({ person, reply }, content) {
  return content.people.get(person).replies.find(({ id }) => id === reply);
}

/** Everything that the party holds or has left lying, by kind. */
function possessions({ run }) {
  const packs = [...run.heroes, ...run.away].flatMap(({ pack }) => pack);
  return [...packs, ...Array(run.keys).fill("key"), ...run.floor.rooms.flatMap(({ items = [] }) => items)];
}

/** What an event brings into the party's possession, and what it takes out. */
function itemsMoved(event, { before, after, events }) {
  const { content } = before;
  if (event.type === "parted")
    return { lost: event.with.startsWith("item.") ? [event.with.slice("item.".length)] : [] };
  if (event.type === "paid") return { lost: event.what === "keys" ? Array(event.amount).fill("key") : [] };
  if (event.type === "used") return { lost: [event.item] };
  if (event.type === "unlocked" || event.type === "descended") return { lost: ["key"] };
  if (event.type === "traded")
    return { [event.how === "bought" ? "gained" : "lost"]: Array(event.amount).fill(event.item) };
  if (event.type === "found") {
    const staysOnArena =
      event.left &&
      before.fight?.loot.some(({ item }) => item === event.item) &&
      !events.slice(0, events.indexOf(event)).some(({ type }) => type === "victory" || type === "fled");
    return { gained: staysOnArena ? [] : [event.item] };
  }
  if (event.type === "victory") {
    const taken = events.slice(0, events.indexOf(event)).filter(({ type, left }) => type === "found" && !left);
    const { loot } = before.roomAt(after.run.floor.at).fight ?? { loot: [] };
    return { gained: taken.length ? [] : loot.flatMap(({ item }) => item ?? []) };
  }
  if (event.type !== "talked") return {};
  const { consequence } = replyTo(event, content);
  const errandItem = content.people.get(event.person).errand?.item ?? [];
  return {
    gained: consequence.kind === "errand" ? [errandItem].flat() : [],
    lost: [consequence.kind === "reward" ? errandItem : (consequence.take ?? [])].flat(),
  };
}

/** A new seat brings its kit at once, even if it waits for the fight's end. */
function broughtIn({ before: { run, content }, order, command }) {
  if (order.verb !== "join" || run.away.some(({ seat }) => seat === command.seat)) return {};
  const { kit = [] } = content.jobs.get(order.sheet.job);
  return { gained: [...kit, ...Array(content.tuning.start.potions).fill("potion"), order.heirloom ?? []].flat() };
}

function goldMoved(event, content) {
  if (event.type === "gold") return event.by === "stolen" ? -event.amount : event.amount;
  if (event.type === "paid") return event.what === "gold" ? -event.amount : 0;
  if (event.type === "purchased") return -event.gold;
  if (event.type === "traded") return event.how === "bought" ? -event.gold : event.gold;
  if (event.type === "talked") return -(replyTo(event, content).cost ?? 0);
  return event.type === "recruited" ? -event.fee : 0;
}

/** What must hold of every accepted turn. Node's assertions are used because there are so many to make. */
export const INVARIANTS = {
  "checks and refusals change nothing, and a turn leaves the run it was given alone"({ before, saved }) {
    assert.equal(JSON.stringify(before.run), saved);
  },

  "the revision rises by one"({ before, after }) {
    assert.equal(after.run.revision, before.run.revision + 1);
  },

  "the run passes its schema and survives JSON"({ after: { run } }) {
    assert.deepEqual(runSchema.parse(JSON.parse(JSON.stringify(run))), run);
  },

  "HP stays within bounds, and only a fight has fallen heroes"({ after }) {
    for (const hero of after.run.heroes) assert.ok(hero.hp <= maxHpOf(hero) && hero.hp >= (after.fight ? 0 : 1));
    for (const { hp, maxHp } of [...(after.fight?.enemies ?? []), ...(after.fight?.allies ?? [])])
      assert.ok(hp >= 0 && hp <= maxHp);
    for (const { health } of after.run.companions) assert.ok(health > 0 && health <= 100);
  },

  "gold stays at 0 or more, and moves only as the events say"({ before, after, events }) {
    assert.ok(after.run.gold >= 0);
    assert.equal(after.run.gold, before.run.gold + sum(events.map((event) => goldMoved(event, before.content))));
  },

  "items come and go only as the events say"(turn) {
    const { before, after, events } = turn;
    const moves = [broughtIn(turn), ...events.map((event) => itemsMoved(event, turn))];
    const leftBehind =
      after.run.depth > before.run.depth ? before.run.floor.rooms.flatMap(({ items = [] }) => items) : [];
    const lastKey = after.run.ending?.how === "finished" ? ["key"] : [];
    assert.deepEqual(
      [...possessions(after), ...moves.flatMap(({ lost = [] }) => lost), ...leftBehind, ...lastKey].sort(),
      [...possessions(before), ...moves.flatMap(({ gained = [] }) => gained)].sort(),
    );
  },

  "no pack is over its limits, and only what is carried is in use"({ after: { run, content } }) {
    for (const hero of run.heroes) {
      assert.ok(weightOf(hero, content) <= carryLimit(hero, content) && potionsOf(hero) <= potionCap(hero, content));
      for (const item of [hero.wielded, hero.worn, hero.heirloom]) assert.ok(item === null || hero.pack.includes(item));
    }
  },

  "a hero loses HP only as the events say, and to no attack that wasn't announced"({ before, after, events }) {
    for (const { seat, hp } of after.run.heroes.filter((hero) => before.findHero(hero.seat))) {
      const hits = events.flatMap((event) => event.hits ?? event.hit ?? []).filter(({ who }) => who.seat === seat);
      const bled = events.filter((event) => event.type === "bled" && event.seat === seat);
      assert.ok(
        hp >= before.hero(seat).hp - sum([...hits.map(({ damage }) => damage), ...bled.map(({ amount }) => amount)]),
      );
    }
    for (const { who, attack } of events.filter((event) => event.type === "struck" && "species" in event.who))
      assert.equal(new Arena(before).enemies.find(({ state }) => sameWho(state, who)).intent.attack, attack);
  },

  "no two characters share a cell, and none stands in a wall"({ after }) {
    if (!after.fight) return;
    const { party, enemies, fight } = new Arena(after);
    const solid = fight.terrain.filter(({ id }) => after.content.terrain.get(id).solid);
    const cells = [...party, ...enemies, ...fight.walls, ...solid].map(indexOf);
    assert.equal(new Set(cells).size, cells.length);
  },

  "the party fits, and nobody is in two places"({ after: { run } }) {
    const people = [...run.companions, ...run.floor.rooms.flatMap((room) => room.people ?? [])].map(({ id }) => id);
    const identities = [
      ...people,
      ...[...run.heroes, ...run.away].map(({ seat }) => seat),
      ...run.heroes.map(({ symbol }) => `symbol ${symbol}`),
    ];
    assert.ok(partySize(run) <= MAX_PARTY);
    assert.equal(new Set(identities).size, identities.length);
  },

  "a live run has a way forward"({ after }) {
    const later = new World(after.run, after.content, after.now + IDLE_MS);
    const open = (order) => after.run.heroes.some(({ seat }) => commandFor(seat, order).check(later) === null);
    assert.ok(after.run.ending || waysForward(later).some(open));
  },
};
