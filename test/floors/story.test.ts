import { range } from "es-toolkit";
import { describe, expect, it } from "vitest";
import { FRAGMENTS } from "../../src/content/story.js";
import { descend } from "../../src/engine/floor/descent.js";
import { ALL_POINTS, neighbours, type Point } from "../../src/engine/geometry.js";
import { orThrow } from "../../src/engine/or-throw.js";
import { startRun } from "../../src/engine/start.js";
import type { Mode } from "../../src/engine/state.js";
import { ENGLISH } from "../../src/locales/language.js";
import { Scenario, sheetOf } from "../support/scenario.js";
import { atEvent, buttonsOf, CONTENT, choose, furnished, screenOf } from "./support.js";

const WHOLE = FRAGMENTS.map(({ ref }) => ref);

function begin(memory: string[], mode?: Mode): Scenario {
  return new Scenario(startRun({ seed: "story", sheet: sheetOf(), memory, mode }, CONTENT, 0), CONTENT);
}

function goDown(game: Scenario, floors = 1): Scenario {
  for (const _ of range(floors)) {
    game.run.keys = 1;
    descend(game.world);
    game.hero().offers = [];
  }
  return game;
}

function standBeside(game: Scenario, point: Point): Scenario {
  game.run.floor.at = orThrow(
    neighbours(point).find((beside) => game.world.roomAt(beside).kind !== "#"),
    "room",
  );
  return game;
}

/** Opens the floor's secret, and returns what is remembered from it. */
function search(game: Scenario): string[] {
  const { at, note } = orThrow(game.run.floor.secret, "secret");
  game.world.roomAt(note).visited = 1;
  return standBeside(game, at)
    .play({ verb: "knock", ...at })
    .emitted("remembered")
    .map(({ key }) => key);
}

describe("why the keep drowned", () => {
  it("takes three runs to learn, however many secrets are opened", () => {
    const memory: string[] = [];
    const learnt = range(4).map(() => {
      const game = begin([...memory]);
      const found = range(9).flatMap((floor) => search(floor ? goDown(game) : game));
      memory.push(...found);
      return found.length;
    });
    expect(learnt).toEqual([3, 3, 3, 0]);
    expect(memory.sort()).toEqual(WHOLE.toSorted());
  });

  it("is read in the secret room, and has words for every fragment", () => {
    const game = begin(["story.ledger"]);
    search(game);
    expect(screenOf(game).text).toContain("**The Last Menu** (2 of 9)");
    expect(WHOLE.flatMap((ref) => [`${ref}.name`, `${ref}.text`]).filter((key) => !ENGLISH.has(key))).toEqual([]);
  });

  it("is not told in a contest", () => {
    expect(search(begin([], { kind: "daily", day: "2026-01-01" }))).toEqual([]);
  });
});

describe("the true ending", () => {
  const sluiceOn = ({ world }: Scenario): Point | undefined =>
    ALL_POINTS.find((point) => world.roomAt(point).event?.id === "sluice");
  const atSluice = (memory: string[]): Scenario => {
    const game = goDown(begin(memory), 9);
    const at = orThrow(sluiceOn(game), "sluice");
    expect(screenOf(game).text).toContain(`You can hear the sluice, at [${at.x}, ${at.y}].`);
    return standBeside(game, at).play({ verb: "walk", ...at });
  };

  it("lies below the last boss, only for those who know the whole story", () => {
    expect(sluiceOn(goDown(begin(WHOLE.slice(1)), 9))).toBeUndefined();
    expect(sluiceOn(goDown(begin(WHOLE), 8))).toBeUndefined();
  });

  it("takes one more fight, and ends the run as a homecoming", () => {
    const game = atSluice(WHOLE);
    expect([game.refusal(choose("vouch"))?.why, game.refusal(choose("relieve"))?.why]).toEqual([
      "no-such-choice",
      "no-such-choice",
    ]);
    expect(game.play(choose("call")).refusal(choose("relieve"))).toEqual({ why: "in-fight" });
    game.win().hero().offers = [];
    game.play(choose("relieve"));
    expect([game.run.ending, game.emitted("remembered")]).toEqual([
      { how: "home" },
      [{ type: "remembered", key: "ending.true" }],
    ]);
    expect(screenOf(game).text).toContain("The Keep Runs Dry");
  });

  it("takes two of a party", () => {
    const game = atEvent("sluice", { heroes: [{}, {}] });
    orThrow(game.world.room.event, "event").taken = ["call"];
    expect(game.play(choose("relieve"), 0).run.ending).toBeNull();
    expect(screenOf(game).text).toMatch(/The Sluice[\s\S]*A second person/);
    expect(game.play(choose("relieve"), 1).run.epilogue).toBe("ending.true");
  });

  it("takes no fight with a companion whose tale has been heard out", () => {
    const game = atSluice([...WHOLE, ...range(4).map((chapter) => `arc.biscuit.${chapter}`)]);
    game.run.companions = [{ id: "biscuit", said: [], wares: [], health: 100, friendly: true }];
    expect(game.play(choose("vouch")).run.epilogue).toBe("ending.true");
  });
});

describe("a companion", () => {
  const RECRUIT = { verb: "recruit", person: "wren" } as const;
  const meet = (memory: string[], charisma = 12): Scenario =>
    furnished("s p", { people: ["wren"], gold: 50, heroes: [{ role: "wizard", stats: { charisma } }] }, memory).go(
      "east",
    );

  it("remembers you, and needs no persuading a second time", () => {
    expect(meet([], 3).refusal(RECRUIT)?.why).toBe("unpersuaded");
    expect(meet([]).play(RECRUIT).run.memory).toEqual(["arc.wren.0"]);
    const again = meet(["arc.wren.0"], 3);
    expect(screenOf(again, "talk").text).toContain("Heard you three rooms off.");
    expect(again.refusal(RECRUIT)).toBeNull();
  });

  it("tells one chapter a run, each after a longer way together, and then comes for nothing", () => {
    let memory: string[] = [];
    for (const chapter of [1, 2, 3]) {
      const say = (number: number) => ({ verb: "say", person: "wren", reply: `chapter-${number}` }) as const;
      const game = goDown(meet(memory).play(RECRUIT), chapter - 1);
      expect(game.refusal(say(chapter))).toEqual({ why: "no-such-reply" });
      expect(buttonsOf(screenOf(goDown(game))).map(({ label }) => label)).toContain("Wren");
      expect(game.play(say(chapter)).emitted("remembered")).toEqual([
        { type: "remembered", key: `arc.wren.${chapter}` },
      ]);
      expect(goDown(game, 3).refusal(say(chapter + 1))).toEqual({ why: "no-such-reply" });
      memory = game.run.memory ?? [];
    }
    expect(meet(memory, 3).play(RECRUIT).run.gold).toBe(50);
  });

  it("has words for meeting again and for three chapters", () => {
    const companions = [...CONTENT.people.values()].filter(({ companion }) => companion);
    const keys = companions.flatMap(({ ref }) => [
      `${ref}.again`,
      ...[1, 2, 3].map((n) => `${ref}.reply.chapter-${n}.answer`),
    ]);
    expect(keys.filter((key) => !ENGLISH.has(key))).toEqual([]);
  });
});
