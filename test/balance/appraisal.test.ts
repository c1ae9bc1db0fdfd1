import { describe, expect, it } from "vitest";
import { byId, loadContent } from "../../src/content/catalogue.js";
import type { Content, Relic } from "../../src/engine/content.js";
import { relic } from "../../src/engine/define.js";
import { afflict } from "../../src/engine/fight/effects.js";
import { newHero } from "../../src/engine/party.js";
import { rollCharacter } from "./characters.js";
import { Appraiser } from "./players/appraisal.js";
import { fit } from "./players/regression.js";

const shipped = loadContent();
const hero = newHero(0, rollCharacter(shipped, "appraisal", { role: "fighter" }), shipped);

function withRelics(own: Record<string, Partial<Relic>>): Content {
  const relics = Object.entries(own).map(([id, rule]) => relic(id, { emoji: "❔", build: id, ...rule }));
  return { ...shipped, relics: byId(relics) };
}

describe("the planner's values", () => {
  it("tell good from bad in relics that it has never heard of", () => {
    const content = withRelics({
      blessed: { onRoundStart: (cause) => afflict(cause, cause.self, "might", 4) },
      idle: {},
      cursed: { damageFactor: () => 4 },
    });
    const appraiser = new Appraiser(content, 96);
    const [blessed, idle, cursed] = ["blessed", "idle", "cursed"].map((id) => appraiser.worth(hero, id));
    expect(blessed).toBeGreaterThan(idle);
    expect(idle).toBeGreaterThan(cursed);
  });

  it("stop the run if one isn't a number", () => {
    const appraiser = new Appraiser(withRelics({ broken: { damageFactor: () => Number.NaN } }), 60);
    expect(() => appraiser.worth(hero, "broken")).toThrow(/the value of .* is NaN/);
  });

  it("share out the credit for things held together", () => {
    const observations = Array.from({ length: 400 }, (_, row) => {
      const [a, b, group] = [row % 2, row % 3, row % 5];
      return { group, features: new Map(Object.entries({ a, b })), result: 3 * a - 2 * b + 50 * group };
    });
    const weights = fit(observations, 0);
    expect(weights.get("a")).toBeCloseTo(3);
    expect(weights.get("b")).toBeCloseTo(-2);
  });
});
