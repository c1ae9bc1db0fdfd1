import { afflict } from "../../src/engine/fight/effects.js";
import { causeOf } from "../../src/engine/fight/hooks.js";
import { ALL_POINTS } from "../../src/engine/geometry.js";
import { maxHpOf } from "../../src/engine/perks.js";
import { Random } from "../../src/engine/random.js";
import { inArena } from "../support/scenario.js";

/**
 * A lone hero's turn, drawn at random from all of the content, with HP so low that the dice decide things. Successive
 * turns take each species, relic, status, terrain, role, twist and mark in order, so that a short series leaves none out.
 */
export function positionFrom(seed: string, content, turn = 0) {
  const random = Random.from(seed, "position");
  const some = (table, most) => random.sample([...table.keys()], random.between(0, most));
  const next = ([...ids]) => ids[turn % ids.length];
  const nextAnd = (table, most) => [...new Set([next(table.keys()), ...some(table, most)])];
  const helpers = [...content.allies.keys()].filter((id) => content.people.has(id));
  const companions = random.sample(helpers, random.pick([0, 0, 1, 2]));
  const letters = Array.from({ length: random.between(1, 4) }, () => random.pick([..."WWZR"]));
  const terrain = Object.fromEntries(nextAnd(content.terrain, 1).map((id, place) => ["~%"[place], id]));
  const pieces = [
    "@",
    ...letters,
    ...companions.map(() => "c"),
    ...Object.keys(terrain).flatMap((letter) => [letter, letter]),
    "#",
    "$",
  ];
  if (random.chance(10)) pieces.push("B");
  // Mostly in one corner, so that things touch.
  const area = random.chance(70) ? ALL_POINTS.filter(({ x, y }) => x < 5 && y < 5) : ALL_POINTS;
  const cells = random.sample(area, pieces.length);
  const letterAt = (cell) => pieces[cells.indexOf(cell)] ?? ".";
  const drawing = ALL_POINTS.map((cell) => letterAt(cell) + (cell.x === 5 ? "\n" : "")).join("");

  const common = [...content.species.keys()].filter((id) => id !== content.swampCreature);
  const enemies = [...drawing.replace(/[^WZRB]/g, "")].map((letter) => ({
    hp: random.between(1, 12),
    maxHp: 12,
    ...(letter === "B" && { species: random.pick(content.bosses).id }),
    ...(letter !== "B" && { species: random.pick(common), elites: random.chance(25) ? some(content.elites, 1) : [] }),
  }));
  Object.assign(enemies[drawing.replace(/[^WZRB]/g, "").search(/[^B]/)], { species: next(common) });
  const hero = {
    role: next(content.roles.keys()),
    race: random.pick([...content.races.keys()]),
    level: random.pick([0, 0, 3]),
    boons: some(content.boons, 3),
    relics: nextAnd(content.relics, 4),
    upgrades: [],
    abilities: some(content.abilities, 1).filter((id) => content.abilities.get(id).cost !== "signature"),
    pack: some(content.items, 4).filter((id) => id !== "key"),
  };
  hero.upgrades = random.sample(content.roles.get(hero.role).upgrades.flat(), random.between(0, 2));
  const game = inArena(drawing, {
    content,
    seed,
    depth: random.pick([1, 1, 4, 7]),
    heroes: [hero],
    companions,
    enemies,
    terrain,
  });
  game.run.twists = [next(content.twists.keys())];
  game.run.floor.way = { twist: next(content.floorTwists.keys()), prize: {} };
  game.hero().marks = { [next(content.marks.keys())]: 0 };
  const { party, enemies: standing } = game.arena;
  for (const id of nextAnd(content.statuses, 1)) {
    const [holder, giver] = random.sample([...party, ...standing], 2);
    afflict(causeOf(giver, "rule.test"), holder, id);
  }
  game.hero().hp = Math.min(maxHpOf(game.hero()), random.between(1, 7));
  const [readied] = random.sample(party[0].abilities, 1);
  Object.assign(game.hero(), {
    style: readied.style,
    readied: { ...game.hero().readied, [readied.style]: readied.id },
  });
  return { game, drawing };
}

export function pressesIn(game) {
  const { enemies, heroes } = game.arena;
  return [
    { verb: "guard" },
    { verb: "flee" },
    ...heroes[0].state.pack.map((item) => ({ verb: "use", item })),
    ...heroes[0].moves.slice(1).map(({ to }) => ({ verb: "step", ...to })),
    ...enemies.flatMap(({ id }) =>
      heroes[0].abilities.map((ability) => ({ verb: "attack", target: id, ability: ability.id })),
    ),
  ].filter((order) => !game.refusal(order));
}
