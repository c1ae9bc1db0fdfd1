import { itemsAt, SUPPLIES } from "../floor/stock.js";
import { ALL_POINTS, distance, indexOf, type Point } from "../geometry.js";
import { present } from "../lists.js";
import { atLeastOne, perksOf, scaleOf } from "../perks.js";
import { Random, type Range } from "../random.js";
import type { Fight, FighterState, FoeState, HeroState } from "../state.js";
import type { World } from "../world.js";
import { Arena } from "./arena.js";
import { EnemyGenerator } from "./enemy-generator.js";
import { beginRound } from "./rounds.js";
import { crowdFactor, depthGrowth, partyScale, stepped } from "./scaling.js";
import { TileType } from "./tile.js";

const PLACES: Record<TileType, string> = {
  [TileType.Hero]: "h",
  [TileType.Enemy]: "e",
  [TileType.Gold]: "g",
  [TileType.Weapon]: "w",
};
const DOORWAY: Point = { x: 3, y: 5 };

function pileAt({ x, y }: Point, gold: number, item: string | null): Fight["loot"][number] {
  return { x, y, gold, item };
}

/** Fills a new fight from its room's own stream, so it is the same fight by whatever route it is reached. */
class Stocker {
  readonly fight: Fight;
  readonly #random: Random;
  readonly #layout: string;

  constructor(
    private readonly world: World,
    kind: Fight["kind"],
  ) {
    const { run, content } = world;
    const stream = [run.seed, kind, run.depth, indexOf(run.floor.at)];
    this.#random = Random.from(...stream, "stock");
    this.#layout = this.#random.pick(content.arenas);
    this.fight = {
      kind,
      round: 0,
      random: Random.from(...stream).state,
      scale: partyScale(world),
      crowd: crowdFactor(world),
      walls: this.#places("#"),
      entries: [],
      loot: [],
      traps: [],
      foes: [],
      fighters: [],
      allies: [],
      spoils: { gold: 0, item: null },
      styles: [],
      hurt: false,
    };
  }

  stock(type: TileType): void {
    const { fight, world } = this;
    const { tuning } = world.content;
    const places = this.#places(PLACES[type]);
    // A warden can be called again and again, so it pays in nothing but its key.
    const paying = fight.kind !== "warden";
    if (type === TileType.Hero) {
      fight.entries = places.sort((a, b) => distance(a, DOORWAY) - distance(b, DOORWAY));
    } else if (type === TileType.Enemy) {
      const shuffled = this.#random.sample(places, places.length);
      // On the first floor they start close, so that a newcomer's first press on one is a blow.
      if (world.run.depth === 1) shuffled.sort((a, b) => distance(a, DOORWAY) - distance(b, DOORWAY));
      this.#stockEnemies(shuffled);
    } else if (type === TileType.Gold && paying) {
      fight.loot.push(pileAt(this.#random.pick(places), this.#gold(tuning.gold.pile), null));
      const count = stepped(tuning.enemiesByDepth, world.run.depth);
      fight.spoils.gold = fight.kind === "boss" ? this.#gold(tuning.gold.boss) : this.#gold(tuning.gold.enemy) * count;
    } else if (type === TileType.Weapon && paying) {
      const weapon = this.#random.pick(itemsAt(world.content, world.run.depth, ["weapon"]));
      if (this.#random.chance(tuning.finds.arenaWeapon)) fight.loot.push(pileAt(this.#random.pick(places), 0, weapon));
      const drop =
        fight.kind === "boss"
          ? itemsAt(world.content, world.run.depth + 2, ["armour", "trinket"])
          : itemsAt(world.content, world.run.depth, [...SUPPLIES, "treasure"]);
      if (fight.kind === "boss" || this.#random.chance(tuning.finds.drop)) fight.spoils.item = this.#random.pick(drop);
    }
  }

  #stockEnemies(places: Point[]): void {
    const { fight, world } = this;
    const { run, content } = world;
    const { enemiesByDepth, party, swampChance } = content.tuning;
    const generator = new EnemyGenerator(world, fight, this.#random);
    const ownEnemies = run.mode.kind === "custom" && run.mode.dungeon.enemies.length > 0;
    const swampy = world.act === 0 && !ownEnemies && this.#random.chance(swampChance);
    const leader = (at: Point): FoeState => {
      if (fight.kind === "boss") return generator.boss(present(content.bosses[world.act], "boss"), at);
      if (fight.kind === "warden") return generator.warden(at);
      return swampy ? generator.swampCreature(at) : generator.generate(at);
    };
    const usual = stepped(enemiesByDepth, run.depth) - (fight.kind === "boss" ? 1 : 0);
    for (const at of places.slice(0, Math.max(1, usual) + stepped(party.extraEnemies, run.heroes.length))) {
      fight.foes.push(fight.foes.length === 0 ? leader(at) : generator.generate(at));
    }
  }

  #places(letter: string): Point[] {
    return ALL_POINTS.filter((point) => this.#layout[indexOf(point)] === letter);
  }

  #gold(range: Range): number {
    return Math.round(this.#random.between(...range) * depthGrowth(this.world, "gold"));
  }
}

export function startFight(world: World, kind: Fight["kind"]): void {
  const stocker = new Stocker(world, kind);
  for (const type of [TileType.Hero, TileType.Gold, TileType.Weapon, TileType.Enemy]) stocker.stock(type);
  world.room.fight = stocker.fight;
  joinFight(world);
}

/** Brings the party onto the arena. Coming back finds the enemies as they were, and spent charges still spent. */
export function joinFight(world: World): void {
  const fight = present(world.fight, "fight");
  const earlier = fight.fighters;
  fight.fighters = earlier.filter(({ seat }) => !world.findHero(seat));
  fight.allies = [];
  fitToParty(world);
  let arena = new Arena(world);
  const entry = (place: number): Point | undefined => arena.nearestFree(fight.entries[place] ?? DOORWAY);

  for (const [place, hero] of world.run.heroes.entries()) {
    const fighter = earlier.find(({ seat }) => seat === hero.seat) ?? newFighter(world, hero);
    fight.fighters.push({ ...fighter, ...present(entry(place), "free cell") });
    arena = new Arena(world);
  }
  for (const [place, { id, health }] of world.run.companions.entries()) {
    arena.addAlly(id, present(entry(world.run.heroes.length + place), "free cell"), health);
  }
  world.emit({ type: "ambush", who: present(arena.enemies[0], "enemy").who });
  beginRound(arena);
}

/** Keeps each enemy's share of its HP while the party's size changes. */
export function fitToParty(world: World): void {
  const fight = present(world.fight, "fight");
  const ratio = crowdFactor(world) / fight.crowd;
  fight.crowd = crowdFactor(world);
  for (const foe of fight.foes.filter(({ hp }) => hp > 0)) {
    foe.maxHp = atLeastOne(foe.maxHp * ratio);
    foe.hp = atLeastOne(foe.hp * ratio);
  }
}

function newFighter(world: World, hero: HeroState): FighterState {
  return {
    x: DOORWAY.x,
    y: DOORWAY.y,
    seat: hero.seat,
    moved: false,
    acted: false,
    guarding: false,
    riposte: 0,
    ward: Math.round(perksOf(hero, world.content).ward * scaleOf(hero)),
    might: 0,
    chargesSpent: 0,
    signaturesSpent: 0,
  };
}
