import { expect, it } from "vitest";
import { loadContent } from "../../src/content/catalogue.js";
import { commandFor, type Order } from "../../src/engine/commands/registry.js";
import { ALL_POINTS } from "../../src/engine/geometry.js";
import { spelled } from "../../src/engine/ids.js";
import { maxHpOf } from "../../src/engine/perks.js";
import { Random } from "../../src/engine/random.js";
import { quickCharacter } from "../../src/engine/sheet/draft.js";
import { startRun } from "../../src/engine/start.js";
import { perform } from "../../src/engine/turn.js";
import { World } from "../../src/engine/world.js";

const content = loadContent();
const MOST_TURNS = 2000;

/** The first of these that the rules allow. It is its own player, so that improving the planner changes nothing here. */
function ordersFor(world: World): Order[] {
  const unseen = ALL_POINTS.filter((point) => !world.roomAt(point).visited && world.roomAt(point).kind !== "f");
  const finish = ALL_POINTS.filter((point) => world.roomAt(point).kind === "f");
  return [
    { verb: "boon", boon: world.run.heroes[0].offers[0]?.[0] },
    { verb: "attack", ability: "signature" },
    ...world.hero(0).abilities.map((ability): Order => ({ verb: "attack", ability })),
    { verb: "guard" },
    ...[...unseen, ...finish].map((point): Order => ({ verb: "walk", ...point })),
    { verb: "descend" },
    { verb: "challenge" },
  ];
}

function story(seed: string): string[] {
  const run = startRun(
    { seed, sheet: quickCharacter(content, { own: "Hero", spare: "Hero" }, Random.from(seed)) },
    content,
    0,
  );
  const [hero] = run.heroes;
  const lines = [`seed ${seed}: ${spelled(hero.sheet.race)} ${spelled(hero.sheet.role)}, ${spelled(hero.sheet.job)}`];
  let hurt = 0;
  while (run.depth <= 10 && !run.ending && run.revision < MOST_TURNS) {
    const world = new World(run, content, 0);
    const layout = run.floor.rooms.map(({ kind }) => kind).join("");
    // Kept alive, so that the record reaches every act.
    hero.hp = maxHpOf(hero);
    perform(
      world,
      ordersFor(world)
        .map((order) => commandFor(0, order))
        .find((command) => !command.check(world)),
    );
    for (const event of world.events)
      if (event.type === "struck") hurt += event.hits.reduce((total, hit) => total + hit.damage, 0);
    if (world.events.some(({ type }) => type === "descended"))
      lines.push(`  ${layout} turn ${run.revision}, hurt ${hurt}, gold ${run.gold}, carrying ${hero.pack.join(" ")}`);
  }
  return lines;
}

it("seeds play out as recorded for these rules", async () => {
  const catalogue = [`rules ${content.rules}`, ...["1", "2", "3", "4"].flatMap(story), ""].join("\n");
  await expect(catalogue).toMatchFileSnapshot("seeds.txt");
});
