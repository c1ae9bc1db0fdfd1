import { describe, expect, it, onTestFinished, vi } from "vitest";
import { Character, Movement } from "../../src/engine/fight/character.js";
import { Enemy } from "../../src/engine/fight/enemy.js";
import { EnemyGenerator } from "../../src/engine/fight/enemy-generator.js";
import { Ranger, SwampCreature, Warrior, Wizard } from "../../src/engine/fight/enemy-kinds.js";
import { Hero } from "../../src/engine/fight/hero.js";
import { EmptyTile, GoldTile, Obstacle, Tile, TileType, WeaponTile } from "../../src/engine/fight/tile.js";
import { distance } from "../../src/engine/geometry.js";
import { Random } from "../../src/engine/random.js";
import { ENGLISH } from "../../src/locales/language.js";
import { wordingIn } from "../../src/screens/words/wording.js";
import { pseudoLanguage } from "../support/language.js";
import { arena, floor, PLAIN, SHIPPED, seeds } from "./plain.js";

const CORNER = { x: 1, y: 1 };
const namesOf = (enumeration) => Object.keys(enumeration).filter((key) => Number.isNaN(Number(key)));

function generator(setup) {
  const { world, fight } = arena("@ W", setup).arena;
  return new EnemyGenerator(world, { ...fight, enemies: [] }, Random.from("enemies"));
}

describe("the tile model", () => {
  it("makes a Tile, with X and Y, of everything that has a position", () => {
    const board = arena("@ . # $ / \n W Z R S").arena;
    const kinds = [Hero, EmptyTile, Obstacle, GoldTile, WeaponTile, Warrior, Wizard, Ranger, SwampCreature];
    for (const [place, kind] of kinds.entries()) {
      const point = { x: (place % 5) + 1, y: Math.floor(place / 5) + 1 };
      const tile = board.tileAt(point);
      expect([tile.constructor, tile instanceof Tile, tile.x, tile.y]).toEqual([kind, true, point.x, point.y]);
    }
    expect(board.enemies.every((enemy) => enemy instanceof Enemy && enemy instanceof Character)).toBe(true);
    expect(board.hero(0)).toBeInstanceOf(Character);
  });

  it("names the tile types and the movements", () => {
    expect(namesOf(TileType)).toEqual(["Hero", "Enemy", "Gold", "Weapon"]);
    expect(namesOf(Movement)).toEqual(["None", "Up", "Down", "Left", "Right"]);
  });

  it("borders the arena with obstacles, which a character sees like any other tile", () => {
    expect(arena("@ W \n $").arena.hero(0).vision).toEqual({
      north: expect.any(Obstacle),
      west: expect.any(Obstacle),
      east: expect.any(Warrior),
      south: expect.any(GoldTile),
    });
  });

  it("turns a blocked step into None", () => {
    const hero = arena(". W \n # @").arena.hero(0);
    const { None, Up, Down, Left, Right } = Movement;
    expect([None, Up, Left, Down, Right].map((wish) => hero.returnMove(wish))).toEqual([None, None, None, Down, Right]);
    expect([hero.step(Up), hero.step(Down), hero.x, hero.y]).toEqual([false, true, 2, 3]);
  });

  it("lets a character take damage, heal to max HP, and be dead", () => {
    const hero = arena("@ W", { heroes: [{ name: "Ada", level: 3 }] }).arena.hero(0);
    expect([hero.name, hero.symbol, hero.hp, hero.maxHp, hero.damage]).toEqual([
      "Ada",
      PLAIN.roles.get("peasant").symbol,
      19,
      19,
      2,
    ]);
    hero.takeDamage(7);
    expect([hero.hp, hero.heal(), hero.hp, hero.isDead]).toEqual([12, 7, 19, false]);
    hero.takeDamage(99);
    expect([hero.hp, hero.isDead]).toEqual([0, true]);
  });

  it("starts every attack from its character's damage", () => {
    const game = arena("@ W", { heroes: [{ pack: ["club", "charm"] }], enemies: [{ power: 3 }] });
    expect([game.arena.hero(0).damage, game.enemy().damage]).toEqual([5, 3]);
    expect([game.play({ verb: "attack" }).enemy().hp, game.hero().hp]).toEqual([50 - 5 - 1, 10 - 3]);
  });

  it("heals by a potion through `heal`, in a fight or out of one", () => {
    const heal = vi.spyOn(Character.prototype, "heal");
    onTestFinished(() => heal.mockRestore());
    const setup = { heroes: [{ hp: 1, pack: ["potion"] }] };
    for (const game of [floor("s f", setup), arena("@ . . . W", setup)]) game.play({ verb: "use", item: "potion" });
    expect(heal.mock.results.map(({ value }) => value)).toEqual([9, 9]);
  });

  it("writes a hero and an enemy as text, in the catalogue's words", () => {
    const { heroes, enemies } = arena(". \n . . S \n . \n @", {
      heroes: [{ level: 0 }],
      enemies: [{ power: 1 }],
    }).arena;
    const texts = [heroes[0], enemies[0]].map((one) => one.toString(wordingIn(ENGLISH)));
    expect(texts).toEqual(["Player Stats:\nHP: 10/10\nDamage: 2\n[1, 4]", "SwampCreature at [3, 2] (1 DMG)"]);
    expect(enemies[0].toString(wordingIn(pseudoLanguage()))).not.toMatch(/[a-z]/i);
  });

  it("counts a diagonal as 2, beyond bare hands but within a long weapon's reach", () => {
    const reaches = (pack) => {
      const board = arena("@ W W W \n . W", { heroes: [{ pack }] }).arena;
      return board.enemies.map((enemy) => board.hero(0).checkRange(enemy));
    };
    expect(distance(CORNER, { x: 2, y: 2 })).toBe(2);
    expect(reaches([])).toEqual([true, false, false, false]);
    expect(reaches(["pike"])).toEqual([true, true, false, true]);
  });

  it("gives the hero all three families of abilities, and an enemy one", () => {
    const board = arena("@ W Z R", { content: SHIPPED }).arena;
    const families = (one) => ["blows", "spells", "shots"].filter((family) => one[family]?.length >= 2).join();
    expect([board.hero(0), ...board.enemies].map(families)).toEqual(["blows,spells,shots", "blows", "spells", "shots"]);
  });
});

describe("the Swamp Creature", () => {
  it("has 10 HP and 1 damage before level scaling", () => {
    expect(generator({ content: SHIPPED }).swampCreature(CORNER)).toMatchObject({ hp: 10, maxHp: 10, power: 1 });
    expect(generator({ heroes: [{ level: 10 }] }).swampCreature(CORNER).hp).toBe(40);
    const damageAt = (level) =>
      arena("@ S", { heroes: [{ level }], enemies: [{ power: 1 }] })
        .play({ verb: "attack" })
        .emitted("struck")[0].hits[0].damage;
    expect([damageAt(0), damageAt(10)]).toEqual([1, 4]);
  });

  it("wanders in a random free direction", () => {
    const swamp = arena(". # \n . S @").enemy();
    const moves = new Set(Array.from({ length: 40 }, () => swamp.returnMove()));
    expect(moves).toEqual(new Set([Movement.Left, Movement.Down]));
  });

  it("stays if boxed in", () => {
    expect(arena("S # \n @").enemy().returnMove()).toBe(Movement.None);
  });

  it("lives in the first act alone", () => {
    const content = { ...PLAIN, tuning: { ...PLAIN.tuning, swampChance: 100 } };
    const swampy = (depth) => floor("s m f", { content, depth }).go("east").enemy() instanceof SwampCreature;
    expect([swampy(1), swampy(4)]).toEqual([true, false]);
  });
});

describe("EnemyGenerator", () => {
  it("picks a name from the list and makes it a Warrior, Wizard or Ranger, at random", () => {
    const enemies = [
      { name: "Goblin", hp: 2 },
      { name: "Troll", hp: 5 },
    ];
    const factory = generator({ content: { ...PLAIN, enemies } });
    const made = Array.from({ length: 80 }, () => factory.generate(CORNER));
    expect(new Set(made.map(({ species, name, hp }) => `${species ?? name},${hp}`))).toEqual(
      new Set(["goblin,2", "Troll,5"]),
    );
    expect(new Set(made.map(({ name, kind }) => `${name} ${kind}`)).size).toBe(6);
  });

  it("scales HP by level, depth and tier", () => {
    const content = { ...PLAIN, tuning: { ...PLAIN.tuning, growth: { hp: 0.5, damage: 0, gold: 0 } } };
    const setups = [{}, { heroes: [{ level: 10 }] }, { content, depth: 3 }, { tier: 2 }];
    expect(setups.map((setup) => generator(setup).generate(CORNER).hp)).toEqual([6, 24, 12, 9]);
  });

  it.each([0, 1, 2])("stocks act %i with its own monsters", (act) => {
    const factory = generator({ content: SHIPPED, depth: 3 * act + 1 });
    const acts = Array.from({ length: 40 }, () => SHIPPED.species.get(factory.generate(CORNER).species)?.act);
    expect(new Set(acts)).toEqual(new Set([act]));
  });

  it("makes enemies that pick among their abilities at random", () => {
    const used = seeds(20).map((seed) => arena("@ W", { content: SHIPPED, seed }).enemy().intent.attack);
    expect(new Set(used)).toEqual(new Set(SHIPPED.attacks.physical.map(({ id }) => id)));
  });
});
