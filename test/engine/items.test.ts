import { describe, expect, it } from "vitest";
import { drawn } from "../support/scenario.js";
import { arena, floor, PLAIN, SHIPPED } from "./plain.js";

const carrying = (pack, hero = {}) => ({ heroes: [{ pack, ...hero }] });
const USE = { verb: "use", item: "sample" } as const;

function holding(id, hero = {}, amount = undefined) {
  const model = SHIPPED.items.get(id);
  const traits = model.traits.map((held) => ({ ...held, amount: amount ?? held.amount }));
  const items = new Map([...PLAIN.items, ["sample", { ...model, id: "sample", traits }]]);
  return { content: { ...PLAIN, items }, ...carrying(["sample"], hero) };
}

describe("the pack", () => {
  it("drops things, which stay where they are until got, once", () => {
    const game = floor("s n f", carrying(["charm"])).play({ verb: "drop", item: "charm" });
    const get = { verb: "get", item: "charm" } as const;
    expect(game.go("east").refusal(get)).toEqual({ why: "not-here", item: "charm" });
    expect(game.go("west").play(get).hero().pack).toEqual(["charm"]);
    expect(game.refusal(get)).toEqual({ why: "not-here", item: "charm" });
  });

  it("fills exactly to its limit, and refuses more with the numbers", () => {
    const game = floor("s f");
    game.world.room.items = ["anvil", "club"];
    const refusal = game.play({ verb: "get", item: "anvil" }).refusal({ verb: "get", item: "club" });
    expect(refusal).toEqual({ why: "too-heavy", item: "club", amount: 1, weight: 1, carried: 20, limit: 20 });
  });

  it("wields a weapon or wears armour, and nothing else", () => {
    const game = floor("s f", carrying(["club", "pike", "vest", "charm"]));
    expect(game.play({ verb: "wield", item: "pike" }).hero()).toMatchObject({ wielded: "pike", worn: "vest" });
    const refusals = ["pike", "charm", "anvil", "nonsense"].map((item) => game.refusal({ verb: "wield", item })?.why);
    expect(refusals).toEqual(["already-equipped", "not-equipment", "not-carried", "not-carried"]);
  });

  it("changes weapon in a fight for free, but not armour", () => {
    const game = arena("@ W", carrying(["club", "pike", "vest", "jerkin"])).play({ verb: "wield", item: "pike" });
    expect(game.refusal({ verb: "wield", item: "jerkin" })).toEqual({ why: "in-fight" });
    expect(game.play({ verb: "attack" }).emitted("attacked")[0].weapon).toBe("pike");
  });

  it.each([
    { verb: "drop", item: "club" },
    { verb: "give", item: "club", to: 1, amount: 1 },
    { verb: "sell", item: "club", amount: 1 },
  ] as const)("parts with the wielded weapon once, by $verb", (order) => {
    const game = floor("s f", { heroes: [{ pack: ["club"] }, {}] }).play(order);
    expect([game.hero().wielded, game.refusal(order)?.why]).toEqual([null, "not-carried"]);
    expect(
      [...game.hero(1).pack, ...(game.world.room.items ?? []), ...game.run.floor.wares].filter((id) => id === "club"),
    ).toHaveLength(1);
  });

  it("gives only what the giver has and the taker can carry", () => {
    const game = floor("s f", { keys: 1, heroes: [{ pack: ["club"] }, { pack: ["anvil"] }] });
    const why = (changes) => game.refusal({ verb: "give", item: "club", to: 1, amount: 1, ...changes })?.why;
    const tries = [{}, { amount: 2 }, { amount: 0.5 }, { to: 0 }, { to: 7 }, { item: "key" }];
    expect(tries.map(why)).toEqual([
      "too-heavy",
      "too-few",
      "bad-amount",
      "not-yourself",
      "no-such-member",
      "party-keys",
    ]);
  });
});

describe("using an item", () => {
  it("heal: restores a share of max HP, and isn't wasted on the healthy", () => {
    expect(
      floor("s f", holding("turnip", { hp: 2 }, 30))
        .play(USE)
        .hero(),
    ).toMatchObject({ hp: 5, pack: [] });
    expect(floor("s f", holding("turnip")).refusal(USE)).toEqual({ why: "full-health" });
  });

  it("ward: absorbs damage, and leaves the turn's action", () => {
    const game = arena("@ W", holding("stoneskin", {}, 3)).play(USE);
    expect([1, 2].map(() => game.play({ verb: "attack" }).hero().hp)).toEqual([10, 9]);
  });

  it("might: adds damage for the rest of the fight", () => {
    const game = arena("@ W", holding("firewater", {}, 2)).play(USE);
    expect([1, 2].map(() => game.play({ verb: "attack" }).enemy().hp)).toEqual([45, 40]);
  });

  it("blast: hurts every enemy, and takes the turn", () => {
    const { enemies, fight } = arena("@ W . . R", holding("scroll-thunder", {}, 4)).play(USE).arena;
    expect([enemies.map(({ hp }) => hp), fight.round]).toEqual([[46, 46], 2]);
  });

  it("freeze: cancels every announced attack", () => {
    expect(arena("@ W Z R", holding("scroll-still")).play(USE).play({ verb: "attack" }).hero().hp).toBe(10);
  });

  it("recharge: restores spells and the signature, if any is spent", () => {
    const game = arena("@ W", holding("scroll-echo"));
    expect(game.refusal(USE)).toEqual({ why: "nothing-to-restore" });
    game.play({ verb: "attack", ability: "zap" }).play({ verb: "attack", ability: "signature" }).play(USE);
    expect(game.arena.hero(0).stance).toMatchObject({ chargesSpent: 0, signaturesSpent: 0 });
  });

  it("reveal: shows the whole floor, once", () => {
    const game = floor("s n m \n d i f", holding("scroll-map", { pack: ["sample", "sample"] })).play(USE);
    expect([game.map(), game.refusal(USE)]).toEqual([drawn("@ N M \n d I F", "#"), { why: "nothing-to-reveal" }]);
  });

  it("is refused for what has no use, or no use here", () => {
    expect(floor("s f", holding("scroll-still")).refusal(USE)?.why).toBe("fight-only");
    expect(floor("s f", carrying(["club"])).refusal({ verb: "use", item: "club" })?.why).toBe("not-usable");
  });
});
