import { describe, expect, it } from "vitest";
import { loadContent } from "../../src/content/catalogue.js";
import { commandFor } from "../../src/engine/commands/registry.js";
import { Arena } from "../../src/engine/fight/arena.js";
import { orThrow } from "../../src/engine/or-throw.js";
import { offered } from "../../src/engine/sheet/callings.js";
import { startRun } from "../../src/engine/start.js";
import { type Run, runSchema } from "../../src/engine/state.js";
import { takeTurn } from "../../src/engine/turn.js";
import { World } from "../../src/engine/world.js";
import { plannerOrder, playCampaign, rollCharacter } from "./index.js";
import { redAt } from "./players/options.js";

const content = loadContent();

describe("simulated players", () => {
  it("play the same run from the same seed, and leave a valid save after every press", () => {
    const last = playCampaign({ seed: "twice" }, (run) => runSchema.parse(run));
    expect(playCampaign({ seed: "twice" })).toEqual(last);
  });

  it("qualify for the role that they play", () => {
    for (const role of content.roles.keys()) {
      const earned = offered(content.roles, rollCharacter(content, "role", { role }).stats).map(({ id }) => id);
      expect(earned.length ? earned : ["peasant"]).toContain(role);
    }
  });

  it("join a party, and second one another's proposals", () => {
    const seen = new Set<string>();
    playCampaign({ seed: "party", heroes: 2 }, (_, events) => {
      for (const { type } of events) seen.add(type);
    });
    expect([...seen]).toEqual(expect.arrayContaining(["joined", "proposed", "descended"]));
  });

  it("can be asked for one press at a time, to the end of a run", () => {
    let run = startRun({ seed: "asked", sheet: rollCharacter(content, "asked") }, content, 0);
    while (!run.ending && !run.won && run.revision < 2000) {
      const turn = takeTurn(run, commandFor(0, orThrow(plannerOrder(run, 0, content), "order")), content, 0);
      if ("refusal" in turn) throw new Error(turn.refusal.why);
      run = turn.run;
    }
    expect(run.won || run.ending?.how === "died").toBe(true);
  });

  it("never guard on a red cell that they could leave, if they always dodge", () => {
    let before: Run | undefined;
    let inRed = 0;
    playCampaign({ seed: "dodger", player: "always-dodges" }, (run, events) => {
      const world = before && new World(before, content, 0);
      before = run;
      if (!world?.fight) return;
      const arena = new Arena(world);
      const hero = arena.hero(0);
      if (!hero.moves.some(({ to }) => redAt(arena, hero, to) < redAt(arena, hero, hero))) return;
      inRed++;
      expect(events.map(({ type }) => type)).not.toContain("guarded");
    });
    expect(inRed).toBeGreaterThan(5);
  });
});
