import { maxBy, sumBy } from "es-toolkit";
import type { Order } from "../../../src/engine/commands/registry.js";
import { type Item, lookUp } from "../../../src/engine/content.js";
import { titheOf } from "../../../src/engine/floor/event-effects.js";
import type { Effect, Mark, Possession } from "../../../src/engine/floor/floor-content.js";
import type { Hoard } from "../../../src/engine/floor/floor-state.js";
import { goldHere } from "../../../src/engine/floor/hoards.js";
import { betterGear, possessionOf } from "../../../src/engine/floor/possessions.js";
import { itemsAt } from "../../../src/engine/floor/stock.js";
import { KEY } from "../../../src/engine/pack.js";
import { marksOf } from "../../../src/engine/perks.js";
import type { HeroState } from "../../../src/engine/state.js";
import type { World } from "../../../src/engine/world.js";
import type { View } from "../view.js";
import { healthOf, valued } from "./player.js";
import { COIN, itemWorth } from "./shopping.js";
import { type Taste, USUAL_PRIZE } from "./taste.js";
import { isGear } from "./worth.js";

/** In the same units as gear and relics. */
const WORTH = { fullHealth: 12, fight: 3, companion: 8, hint: 0.3, harshFloor: 3.5, trifle: 0.3 };

/** The best of the choices of the room's event, by what its screen says of each; none if walking on is better. */
export function decide(view: View, seat: number, taste: Taste): Order | undefined {
  const hero = view.hero(seat);
  const open = view.choices.get(seat) ?? [];
  const assessor = new Assessor(view, hero, taste);
  const choices = open.map(({ choice: { id, cost, gain, fail }, odds }) => {
    const chance = (odds ?? 100) / 100;
    const worth = assessor.all(cost) + chance * assessor.all(gain) + (1 - chance) * assessor.all(fail);
    return { id, worth: valued(worth, `the choice ${id}`) };
  });
  const best = maxBy(choices, ({ worth }) => worth);
  return best && best.worth > WORTH.trifle ? { verb: "choose", choice: best.id } : undefined;
}

/** The way down whose prize is worth most, less its twist. */
export function wayDown(view: World, seat: number, taste: Taste): Order {
  const assessor = new Assessor(view, view.hero(seat), taste);
  const worths = (view.run.floor.ways ?? []).map(
    ({ twist, prize }) =>
      assessor.hoard(prize) - (lookUp(view.content.floorTwists, twist).harsh ? WORTH.harshFloor : 0),
  );
  return worths.length > 0 ? { verb: "descend", way: worths.indexOf(Math.max(...worths)) } : { verb: "descend" };
}

class Assessor {
  constructor(
    private readonly view: World,
    private readonly hero: HeroState,
    private readonly taste: Taste,
  ) {}

  hoard({ gold = 0, item, relic }: Hoard): number {
    const { hero, taste } = this;
    return valued(gold * COIN + (item ? this.#item(item) : 0) + (relic ? taste.forPrize(hero, relic) : 0), "a prize");
  }

  all(effects: readonly Effect[] = []): number {
    return sumBy(effects, (effect) => this.#effect(effect));
  }

  #effect(effect: Effect): number {
    const { view, hero } = this;
    const { content, run } = view;
    const health = healthOf(hero);
    // HP is dearer to one who has little.
    const blood = (share: number): number => share * WORTH.fullHealth * (1.5 - health + Math.max(0, share));
    switch (effect.kind) {
      case "gold":
        return goldHere(view, effect.gold) * COIN;
      case "pay":
        return -goldHere(view, effect.gold) * COIN;
      case "tithe":
        return -titheOf(view, effect.percent) * COIN;
      case "bleed":
        return -blood(effect.percent / 100);
      case "heal":
        return -blood(-Math.min(1 - health, effect.percent / 100));
      case "spend-key":
        return -itemWorth(view, hero, lookUp(content.items, KEY), this.taste, -1);
      case "part":
        return -this.#possession(effect.with);
      case "item":
        return this.#item(effect.item);
      case "find": {
        const finds = itemsAt(content, run.depth + 2, effect.among);
        return sumBy(finds, (id) => this.#item(id)) / finds.length;
      }
      case "improve": {
        const better = betterGear(hero, effect.gear, content);
        return better ? this.taste.forGear(hero, better) : 0;
      }
      case "relic":
      case "upgrade":
        return USUAL_PRIZE;
      case "relics":
        return 1.5 * USUAL_PRIZE;
      case "mark":
        return this.#mark(effect.mark) + this.all(effect.mark.atStairs) * Number(this.#floorsLeft > 2);
      case "absolve":
        return -sumBy(marksOf(hero, content), (mark) => (mark.curse ? this.#mark(mark) : 0));
      case "reveal":
      case "ferry":
        return WORTH.hint;
      case "unbar":
      case "secret":
      case "rout":
      case "calm":
        return WORTH.fight;
      case "companion":
        return WORTH.companion;
      case "fight":
        return effect.elite ? 1.5 * USUAL_PRIZE - 2 * blood(0.3) : -blood(0.25);
      // The table counts only a boss's fall as a win.
      case "ending":
        return -WORTH.fullHealth;
    }
  }

  get #floorsLeft(): number {
    const { mode, content, run } = this.view;
    return Math.max(1, (mode.lastFloor ?? content.floors.length) - run.depth + 1);
  }

  #mark({ id, atStairs }: Mark): number {
    return this.taste.forHolding(this.hero, `mark.${id}`) * (atStairs ? Math.min(1, 1.5 / this.#floorsLeft) : 1);
  }

  #item(id: string): number {
    const item: Item = lookUp(this.view.content.items, id);
    return Math.max(itemWorth(this.view, this.hero, item, this.taste), (item.price ?? 0) * 0.4 * COIN);
  }

  #possession(what: Possession): number {
    const { view, hero, taste } = this;
    const id = possessionOf(hero, what, view.content)?.id;
    if (!id) return 0;
    if (what === "relic") return taste.forPrize(hero, id);
    const item = lookUp(view.content.items, id);
    return isGear(item) ? taste.forHolding(hero, id) : Math.max(this.#item(id), itemWorth(view, hero, item, taste, -1));
  }
}
