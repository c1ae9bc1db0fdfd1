import { expect, it } from "vitest";
import { loadContent } from "../../src/content/catalogue.js";
import { commandFor } from "../../src/engine/commands/registry.js";
import { Arena } from "../../src/engine/fight/arena.js";
import { forecast } from "../../src/engine/fight/forecast.js";
import { takeTurn } from "../../src/engine/turn.js";
import { World } from "../../src/engine/world.js";
import { playCampaign } from "../balance/index.js";

const content = loadContent();

it.each([...content.roles.keys()])("a %s's forecasts change nothing, and are never broken", (role) => {
  let checked = 0;
  playCampaign({ seed: `forecast ${role}`, role, content }, (run) => {
    const world = new World(run, content, 0);
    if (world.phase !== "fight") return;
    const before = JSON.stringify(run);
    const arena = Arena.of(world);
    for (const enemy of arena.enemies) {
      const promised = forecast(world, arena.hero(0), enemy);
      const turn = promised && takeTurn(run, commandFor(0, { verb: "attack", target: enemy.id }), content, 0);
      if (!turn || "refusal" in turn) continue;
      const blows = turn.events.flatMap((event) => (event.type === "struck" ? event.hits : []));
      const taken = blows.filter(({ who }) => "seat" in who).reduce((total, { damage }) => total + damage, 0);
      expect(taken).toBeLessThanOrEqual(promised.risk);
      const survivor = new World(turn.run, content, 0).fight?.foes.find(({ id }) => id === enemy.id);
      if (promised.kills) expect(survivor?.hp ?? 0).toBe(0);
      checked++;
    }
    expect(JSON.stringify(run)).toBe(before);
  });
  expect(checked).toBeGreaterThan(10);
});
