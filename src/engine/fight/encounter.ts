import { lookUp } from "../content.js";
import { roomPlan } from "../dungeon.js";
import { itemsAt, SUPPLIES } from "../floor/stock.js";
import { ALL_POINTS, distance, indexOf, type Point } from "../geometry.js";
import { orThrow } from "../or-throw.js";
import { atLeastOne } from "../perks.js";
import { Random, type Range } from "../random.js";
import type { EnemyState, Fight } from "../state.js";
import type { World } from "../world.js";
import { Arena } from "./arena.js";
import { blankFight, DOORWAY, newStance } from "./blanks.js";
import type { Character } from "./character.js";
import { EnemyGenerator } from "./enemy-generator.js";
import { layGround } from "./ground.js";
import { trigger } from "./hooks.js";
import { beginRound } from "./rounds.js";
import { crowdFactor, depthGrowth, stepped } from "./scaling.js";
import { TileType } from "./tile.js";

const PLACES: Record<TileType, string> = {
  [TileType.Hero]: "h",
  [TileType.Enemy]: "e",
  [TileType.Gold]: "g",
  [TileType.Weapon]: "w",
};

function pileAt({ x, y }: Point, gold: number, item: string | null): Fight["loot"][number] {
  return { x, y, gold, item };
}

function streamOf({ run }: World, kind: Fight["kind"]): (string | number)[] {
  return [run.seed, kind, run.depth, indexOf(run.floor.at)];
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
    const { content } = world;
    const stream = streamOf(world, kind);
    this.#random = Random.from(...stream, "stock");
    this.#layout = this.#random.pick(content.arenas);
    this.fight = { ...blankFight(world, kind), random: Random.from(...stream).state, walls: this.#places("#") };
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
    const { run, content, mode } = world;
    const { enemiesByDepth, party, swampChance, mix, peckingOrder } = content.tuning;
    const generator = new EnemyGenerator(world, fight, this.#random);
    const plan = fight.kind === "warden" ? undefined : roomPlan(mode.authored, run.depth, run.floor.at);
    const placed = [...(plan?.monsters ?? [])];
    const usual = fight.kind === "ordinary" && !mode.roster && placed.length === 0;
    const swampy = usual && world.act === 0 && this.#random.chance(swampChance);
    const occasional = [...content.objectives.values()].filter((objective) => objective.occasional);
    // The first floor teaches the usual kind of fight.
    if (usual && run.depth > 1 && this.#random.chance(mix.objective))
      fight.objective = this.#random.pick(occasional).id;

    const next = (at: Point): EnemyState => {
      const leads = fight.enemies.length === 0;
      if (leads && fight.kind === "boss") return generator.boss(at, plan?.boss);
      if (leads && fight.kind === "warden") return generator.warden(at);
      if (leads && fight.kind === "elite") return generator.elite(at);
      if (leads && swampy) return generator.swampCreature(at);
      const name = placed.shift();
      return name === undefined ? generator.generate(at) : generator.named(name, at);
    };
    const added = lookUp(content.objectives, fight.objective).addsEnemy ? 1 : 0;
    const bosses = fight.kind === "boss" ? 1 : 0;
    const count =
      placed.length > 0 ? placed.length + bosses : Math.max(1, stepped(enemiesByDepth, run.depth) - bosses - added);
    for (const at of places.slice(0, count + stepped(party.extraEnemies, run.heroes.length)))
      fight.enemies.push(next(at));
    // The first floor's enemies keep their listed figures.
    for (const [place, enemy] of usual && run.depth > 1 ? fight.enemies.entries() : []) {
      enemy.maxHp = atLeastOne(enemy.maxHp * stepped(peckingOrder, place + 1));
      enemy.hp = enemy.maxHp;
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
  layGround(new Arena(world), Random.from(...streamOf(world, kind), "terrain"));
  joinFight(world);
}

/** Brings the party onto the arena. Coming back finds the enemies as they were, and spent charges still spent. */
export function joinFight(world: World): void {
  const fight = orThrow(world.fight, "fight");
  const earlier = fight.stances;
  fight.stances = earlier.filter(({ seat }) => !world.findHero(seat));
  // Whoever the objective is about stays where they were left.
  fight.allies = fight.allies.filter(({ id }) => id === fight.charge);
  fitToParty(world);
  const arena = new Arena(world);
  const entry = (place: number): Point => orThrow(arena.nearestFree(fight.entries[place] ?? DOORWAY), "free cell");
  const newcomers: Character[] = fight.round === 0 ? arena.enemies : [];
  arena.betweenRounds = true;

  for (const [place, { seat }] of world.run.heroes.entries()) {
    const stance = earlier.find((candidate) => candidate.seat === seat);
    const hero = arena.addHero({ ...(stance ?? newStance(seat)), ...entry(place) });
    if (!stance) newcomers.push(hero);
  }
  if (fight.round === 0) arena.objective.setUp?.(arena);
  for (const [place, { id, health }] of world.run.companions.entries()) {
    newcomers.push(arena.addAlly(id, entry(world.run.heroes.length + place), health));
  }
  world.emit({ type: "ambush", who: orThrow(arena.enemies[0], "enemy").who });
  for (const newcomer of newcomers) trigger(newcomer, "onFightStart");
  beginRound(arena);
}

/** Keeps each enemy's share of its HP while the party's size changes. */
export function fitToParty(world: World): void {
  const fight = orThrow(world.fight, "fight");
  const ratio = crowdFactor(world) / fight.crowd;
  fight.crowd = crowdFactor(world);
  for (const enemy of fight.enemies.filter(({ hp }) => hp > 0)) {
    enemy.maxHp = atLeastOne(enemy.maxHp * ratio);
    enemy.hp = atLeastOne(enemy.hp * ratio);
  }
}
