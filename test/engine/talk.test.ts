import { describe, expect, it } from "vitest";
import { ALL_POINTS } from "../../src/engine/geometry.js";
import { floor, PLAIN, seeds } from "./plain.js";

const VILLAGE = `
  s p n n n
  n n n n n
  n n m i d
  # # # b f`;
const PEOPLE = [...PLAIN.people.values()];
const REPLIES = PEOPLE.flatMap((person) => person.replies.map((reply) => ({ person: person.id, ...reply })));
const say = (person, reply) => ({ verb: "say", person, reply }) as const;

/** One hero for each way of meeting a condition. */
function heroesFor({ races = [], roles = [], jobs = [], stat } = { races: ["human"] }) {
  return [
    ...races.map((race) => ({ race })),
    ...roles.map((role) => ({ role })),
    ...jobs.map((job) => ({ job })),
    ...(stat ? [{ stats: { [stat[0]]: stat[1] } }] : []),
  ];
}

function meeting(person, hero = {}, setup = {}, drawing = VILLAGE) {
  return floor(drawing, { people: [person], gold: 100, heroes: [{ hp: 1, ...hero }], ...setup }).go("east");
}

function givenErrand(errand, drawing) {
  const replies = [
    { id: "ask", consequence: { kind: "errand" } },
    { id: "claim", consequence: { kind: "reward", gold: 7 } },
  ];
  const people = new Map([...PLAIN.people, ["client", { id: "client", errand, replies }]]);
  return meeting("client", { hp: 10 }, { content: { ...PLAIN, people }, gold: 0, keys: 1 }, drawing).play(
    say("client", "ask"),
  );
}

function hasGot(game, { item, gold = 0 }, cost = 0) {
  expect(game.run.gold).toBe(100 + gold - cost);
  expect(game.run.keys ? ["key"] : game.hero().pack).toEqual(item ? [item] : []);
}

describe("every reply", () => {
  it.each(REPLIES.filter(({ consequence, chapter }) => consequence.kind !== "reward" && !chapter))(
    "$person/$id does what it offers, once",
    (reply) => {
      const { person, id, consequence, cost } = reply;
      for (const hero of heroesFor(reply.needs)) {
        const game = meeting(person, { ...hero, pack: consequence.take ? [consequence.take] : [] }).play(
          say(person, id),
        );
        hasGot(game, consequence, cost);
        expect(game.hero().hp === 10).toBe(consequence.kind === "heal");
        expect(game.world.room.people[0].friendly).toBe(consequence.kind === "befriend");
        expect(game.refusal(say(person, id))).toEqual({ why: "no-such-reply" });
      }
    },
  );

  it.each(REPLIES.filter(({ needs }) => needs))(
    "$person/$id is only for those that it names",
    ({ person, id, needs }) => {
      const outside = (table, named = []) => [...table.keys()].find((name) => !named.includes(name));
      const stats = needs.stat ? { [needs.stat[0]]: needs.stat[1] - 1 } : {};
      const hero = {
        race: outside(PLAIN.races, needs.races),
        role: outside(PLAIN.roles, needs.roles),
        job: outside(PLAIN.jobs, needs.jobs),
        stats,
      };
      expect(meeting(person, hero).refusal(say(person, id))).toEqual({ why: "no-such-reply" });
    },
  );

  it.each(REPLIES.filter(({ cost }) => cost))("$person/$id must be paid for", ({ person, id, cost, needs }) => {
    const game = meeting(person, heroesFor(needs)[0], { gold: cost - 1 });
    expect(game.refusal(say(person, id))).toEqual({ why: "too-poor", cost, gold: cost - 1 });
  });

  it.each(REPLIES.filter(({ consequence }) => consequence.kind === "rumour"))(
    "$person/$id is true",
    ({ person, id, needs, consequence }) => {
      const game = meeting(person, heroesFor(needs)[0]).play(say(person, id));
      const rooms = game.emitted("rumour")[0].rooms.map((point) => game.world.roomAt(point));
      const truth = { finish: "f", enemies: "mb", loot: "id", everything: "midbf" }[consequence.about];
      expect(rooms).toMatchObject([...truth].map((kind) => ({ kind, hinted: true })));
    },
  );

  it.each(REPLIES.filter(({ consequence }) => consequence.kind === "reward"))(
    "$person/$id rewards a finished errand",
    ({ person, id, consequence }) => {
      const { errand, replies } = PLAIN.people.get(person);
      const game = meeting(person);
      expect(game.refusal(say(person, id))).toEqual({ why: "no-such-reply" });
      game.play(say(person, replies.find((reply) => reply.consequence.kind === "errand").id));
      expect(game.refusal(say(person, id))?.why).toBe("errand-unfinished");
      if (errand.task === "fetch") game.hero().pack.push(errand.item);
      for (const room of game.run.floor.rooms) Object.assign(room, { visited: 1, cleared: true });
      hasGot(game.play(say(person, id)), consequence);
      expect(game.refusal(say(person, id))).toEqual({ why: "no-such-reply" });
    },
  );
});

describe("talk", () => {
  it("needs the person to be in the room", () => {
    expect(meeting("odo").go("west").refusal(say("odo", "stock"))).toEqual({ why: "no-such-person" });
  });

  it("takes nothing for a swap that can't be made, or healing that isn't needed", () => {
    expect(meeting("pip").refusal(say("pip", "key"))?.why).toBe("not-carried");
    expect(meeting("nettle", { hp: 10 }).refusal(say("nettle", "mend"))?.why).toBe("full-health");
  });
});

describe("errands", () => {
  const CLAIM = say("client", "claim");

  it("fetch: the thing lies where it was said to, and is handed over", () => {
    const game = givenErrand({ task: "fetch", item: "letter" }, "s p n n \n f # # d");
    expect(game.emitted("rumour")[0].rooms).toEqual([{ x: 4, y: 1 }]);
    game.go("east", "east").play({ verb: "get", item: "letter" }).go("west", "west").play(CLAIM);
    expect([game.run.gold, game.hero().pack]).toEqual([7, []]);
  });

  it("slay: asks for no more fights than the floor holds", () => {
    const game = givenErrand({ task: "slay", count: 3 }, "s p m \n f");
    expect(game.refusal(CLAIM)).toEqual({ why: "errand-unfinished", done: 0, goal: 1 });
    expect(game.go("east").win().go("west").refusal(CLAIM)).toBeNull();
  });

  it("scout: asks for no more rooms than can be reached without a key", () => {
    const game = givenErrand({ task: "scout", count: 11 }, "s p n d n \n f");
    expect(game.refusal(CLAIM)).toEqual({ why: "errand-unfinished", done: 2, goal: 3 });
    expect(game.go("east", "west").refusal(CLAIM)).toBeNull();
  });

  it("never lead beyond the finish, which a party with a key can't pass", () => {
    const drawing = "s p f m n";
    expect(givenErrand({ task: "fetch", item: "letter" }, drawing).emitted("rumour")[0].rooms).toEqual([
      { x: 1, y: 1 },
    ]);
    for (const task of ["slay", "scout"]) expect(givenErrand({ task, count: 9 }, drawing).refusal(CLAIM)).toBeNull();
  });
});

describe("who is met", () => {
  const met = (game) => ALL_POINTS.flatMap((point) => game.world.roomAt(point).people ?? []).map(({ id }) => id);

  it("is never someone twice on a floor, nor someone already in the party", () => {
    const ids = met(floor("s p p p p \n p p p p p \n p p p p p \n f", { companions: ["wren"] }));
    expect(ids.sort()).toEqual([...PLAIN.people.keys()].filter((id) => id !== "wren").sort());
  });

  it("is someone new on each floor, until a run has met its six", () => {
    for (const seed of seeds(5)) {
      expect(new Set(PLAIN.floors.flatMap((_, above) => met(floor("s p f", { seed, depth: above + 1 })))).size).toBe(6);
    }
  });
});
