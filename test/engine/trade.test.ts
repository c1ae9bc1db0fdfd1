import { describe, expect, it } from "vitest";
import { buyPrice, sellPrice } from "../../src/engine/trade.js";
import { MAX_GOLD } from "../../src/engine/world.js";
import { floor, SHIPPED } from "./plain.js";

const buy = (item, amount = 1) => ({ verb: "buy", item, amount }) as const;
const sell = (item, amount = 1) => ({ verb: "sell", item, amount }) as const;
const shopper = (gold, pack = []) => floor("s p f", { gold, heroes: [{ pack }], people: ["odo"] });

describe("buying", () => {
  it("gets potions and keys at the store, for gold", () => {
    const game = shopper(100).play(buy("potion", 2)).play(buy("key"));
    expect(game.run).toMatchObject({ gold: 50, keys: 1, heroes: [{ pack: ["potion", "potion"] }] });
  });

  it("needs the gold, the spare weight and room for a potion", () => {
    expect(shopper(39).refusal(buy("potion", 2))).toEqual({ why: "too-poor", cost: 40, gold: 39 });
    expect(shopper(99, ["anvil"]).refusal(buy("potion"))).toMatchObject({ why: "too-heavy", weight: 2 });
    expect(shopper(99, ["potion"]).refusal(buy("potion", 3))).toEqual({ why: "potion-cap", have: 1, cap: 3 });
  });

  it("runs a shop out of its stock", () => {
    const game = shopper(999);
    expect(game.refusal(buy("key", 3))).toEqual({ why: "short-stock", item: "key", have: 2, amount: 3 });
    expect(game.play(buy("key", 2)).refusal(buy("key"))?.why).toBe("not-for-sale");
    expect(game.go("east").play(buy("potion")).refusal(buy("potion"))?.why).toBe("not-for-sale");
    expect(game.refusal(buy("nonsense"))?.why).toBe("not-for-sale");
  });
});

describe("selling", () => {
  it("pays gold, and the thing can be bought back at a loss", () => {
    const game = shopper(55, ["anvil"]).go("east").play(sell("anvil"));
    expect([game.run.gold, game.hero().pack]).toEqual([100, []]);
    expect(game.play(buy("anvil")).run.gold).toBe(0);
  });

  it("is refused for what has no price, what is gone, and the party's keys", () => {
    const game = floor("s f", { keys: 1, heroes: [{ hp: 1, pack: ["letter", "potion"] }] }).play({
      verb: "use",
      item: "potion",
    });
    expect(["letter", "potion", "key"].map((item) => game.refusal(sell(item))?.why)).toEqual([
      "no-price",
      "not-carried",
      "party-keys",
    ]);
  });

  it("stops the purse at its cap", () => {
    expect(shopper(MAX_GOLD - 1, ["anvil"]).play(sell("anvil")).run.gold).toBe(MAX_GOLD);
  });

  it("never pays any hero more than any hero is asked", () => {
    const haggler = (charisma, boons) => ({
      stats: { charisma },
      job: "merchant",
      boons: Array(boons)
        .fill([...SHIPPED.boons.keys()])
        .flat(),
    });
    const { heroes } = floor("s f", {
      content: SHIPPED,
      heroes: [{ race: "orc", stats: { charisma: 1 } }, haggler(10, 0), haggler(20, 9)],
    }).run;
    for (const { id } of [...SHIPPED.items.values()].filter(({ price }) => price !== null)) {
      const best = Math.max(...heroes.map((hero) => sellPrice(hero, id, SHIPPED)));
      expect(best, id).toBeLessThanOrEqual(Math.min(...heroes.map((hero) => buyPrice(hero, id, SHIPPED))));
    }
  });
});

describe("any trade", () => {
  it("needs the store or a merchant", () => {
    const game = floor("s p f", { gold: 99, people: ["quill"], heroes: [{ pack: ["club"] }] }).go("east");
    expect([buy("potion"), sell("club")].map((order) => game.refusal(order)?.why)).toEqual(["no-shop", "no-shop"]);
  });

  it.each([-1, 0, 0.5, 2 ** 53 - 1, Number.NaN])("refuses an amount of %d", (amount) => {
    const game = shopper(999, ["potion"]);
    for (const deal of [buy, sell])
      expect(game.refusal(deal("potion", amount))).toMatchObject({ why: "bad-amount", amount });
  });
});
