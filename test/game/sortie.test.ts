import { meanBy } from "es-toolkit";
import { expect, it } from "vitest";
import { BESIEGERS } from "../../src/content/sieges.js";
import { scoreOf } from "../../src/engine/score.js";
import { SORTIE_ROUNDS } from "../../src/engine/sortie.js";
import { PAR } from "../../src/game/siege-pool.js";
import { playCampaign } from "../balance/index.js";

const sorties = (level: number) =>
  BESIEGERS.flatMap(({ id: boss }) =>
    ["fighter", "wizard"].map((role) =>
      playCampaign({ seed: `${boss} ${role}`, level, role, mode: { kind: "siege", week: "2030-06-10", boss } }),
    ),
  );

it("a sortie is short, and the planner's damage is near par and the same at levels 0 and 30", () => {
  const [low, high] = [sorties(0), sorties(30)];
  for (const { tally } of [...low, ...high]) expect(tally.rounds).toBeLessThanOrEqual(SORTIE_ROUNDS + 1);
  expect(meanBy(low, scoreOf) / meanBy(high, scoreOf)).toBeCloseTo(1, 0.7);
  expect(meanBy(high, scoreOf) / PAR).toBeGreaterThan(0.9);
  expect(meanBy(high, scoreOf) / PAR).toBeLessThan(1.8);
});
