import { describe, expect, it } from "vitest";
import { ACHIEVEMENTS } from "../../../src/content/achievements.js";
import { loadContent } from "../../../src/content/catalogue.js";
import { KITS } from "../../../src/content/unlocks.js";
import { MAX_TIER } from "../../../src/engine/start.js";
import { arcKey } from "../../../src/engine/story.js";
import { lockedFor, progressOf, unlocksOf, winKey } from "../../../src/game/career.js";
import { codexOf } from "../../../src/game/codex.js";
import type { Write } from "../../../src/game/store.js";
import { ENGLISH } from "../../../src/locales/language.js";
import { EASY, playOn } from "../social/autopilot.js";
import { deleteData, expectRefusal, openParty, quit, quitWith, startDaily } from "../social/company.js";
import { openTable, quickStart } from "../table.js";

const CONTENT = loadContent();
const EVERYTHING = {
  achievements: ACHIEVEMENTS.map(({ id }) => id),
  known: [
    ...codexOf(CONTENT),
    ...CONTENT.story.fragments.map(({ ref }) => ref),
    ...[...CONTENT.roles.keys()].map((role) => `boss.${role}`),
  ],
};

async function openCareer({ achievements, known }: { achievements: string[]; known: string[] }) {
  const table = await openTable();
  const ann = table.discord.person("Annika");
  await table.store.commit([
    { op: "savePlayer", id: ann.id, changes: {} },
    { op: "discover", playerId: ann.id, keys: known },
    ...achievements.map((key): Write => ({ op: "earn", playerId: ann.id, key, at: 0 })),
  ]);
  return { ...table, table, ann };
}

describe("unlocks", () => {
  it("are at least 30 things that exist, all locked at first, and all to be had", () => {
    const refs = unlocksOf(CONTENT).map(({ ref }) => ref);
    const things = [
      ...codexOf(CONTENT),
      ...KITS.map(({ id }) => `kit.${id}`),
      ...[...CONTENT.abilities.values()].map(({ ref }) => ref),
    ];
    expect(new Set(refs).size).toBeGreaterThanOrEqual(30);
    expect(things).toEqual(expect.arrayContaining(refs));
    expect(lockedFor({ achievements: [], known: [] }, CONTENT)).toEqual(refs);
    const wins = [...CONTENT.roles.keys()].map((role) => winKey(role, MAX_TIER));
    const tales = [...CONTENT.people.keys()].flatMap((id) => [1, 2, 3].map((chapter) => arcKey(id, chapter)));
    expect(lockedFor({ ...EVERYTHING, known: [...EVERYTHING.known, ...wins, ...tales] }, CONTENT)).toEqual([]);
  });

  it("count each role once, the highest tier, and only the chapters that were told", () => {
    const wins = [winKey("bard", 1), winKey("bard", 4), winKey("monk", 2)];
    const known = [...wins, "boss.bard", "boss.monk", "boss.rogue", arcKey("brunna", 0), arcKey("brunna", 1)];
    const counts = (["boss-roles", "win-roles", "tier", "chapters"] as const).map(
      (kind) => progressOf({ kind, count: 9 }, { achievements: [], known }, CONTENT).have,
    );
    expect(counts).toEqual([3, 2, 4, 1]);
  });

  it("never ask for more relics or events than can be met without them", () => {
    const career = { achievements: EVERYTHING.achievements, known: [] };
    for (const _ of unlocksOf(CONTENT)) {
      const locked = lockedFor(career, CONTENT);
      const wins = [...CONTENT.roles.keys()].map((role) => winKey(role, MAX_TIER));
      career.known = [...EVERYTHING.known.filter((ref) => !locked.includes(ref)), ...wins];
    }
    const left = unlocksOf(CONTENT).filter(({ ref }) => lockedFor(career, CONTENT).includes(ref));
    expect(left.filter(({ deed }) => deed.kind !== "chapters")).toEqual([]);
  });

  it("follow from achievements already held, and are told once, with the nearest to come", async () => {
    const { ann, runOf } = await openCareer({ achievements: ["downstairs", "slam"], known: [] });
    await quickStart(ann);
    const { locked } = await runOf(ann);
    expect([locked.includes("relic.millstone"), locked.includes("relic.thunderhead")]).toEqual([false, true]);
    expect((await quit(ann)).text).toMatch(/Unlocked: .*Poacher.*Millstone.*\n-# Next, for .*beat a boss as/);
    await ann.press("Play again");
    expect((await quit(ann)).text).not.toContain("Unlocked");
  });

  it("are earned in play by each of a party, as is the codex", async () => {
    const { table, people, board, store, content } = await openParty(2, EASY);
    const met = new Set<string>();
    const watch = (run) => {
      for (const { species } of run.floor.rooms.flatMap(({ fight }) => fight?.enemies ?? []))
        if (species) met.add(`species.${species}`);
    };
    await playOn(table, people, board, { watch, until: ({ tally }) => tally.bosses > 0 });
    for (const [seat, { sheet }] of (await table.runOf(people[0])).heroes.entries()) {
      const profile = await store.profile(people[seat].id);
      expect(profile.known.filter((key) => key.startsWith("species."))).toEqual([...met]);
      expect(lockedFor(profile, content)).not.toContain(`ability.${content.roles.get(sheet.role).alternative}`);
    }
  });

  it("give a choice of kit and ability for adventures, which contests ignore, as they do locks and the story", async () => {
    const { ann, runOf } = await openCareer({ achievements: ["vault"], known: EVERYTHING.known });
    await quickStart(ann);
    const before = await runOf(ann);
    const { alternative } = CONTENT.roles.get(before.heroes[0].sheet.role);
    await quit(ann);
    await ann.press("Kit", await ann.slash("play"));
    await ann.press("Spare Key");
    await ann.press(/^Swap for/);
    await ann.press("Quick start");
    const { keys, heroes, memory } = await runOf(ann);
    expect([keys, heroes[0].pack.length]).toEqual([before.keys + 1, before.heroes[0].pack.length - 1]);
    expect([heroes[0].abilities.includes(alternative), memory.length]).toEqual([true, CONTENT.story.fragments.length]);

    await startDaily(ann, ENGLISH.lookUp(`role.${heroes[0].sheet.role}.name`));
    const daily = await runOf(ann);
    expect(daily).toMatchObject({ keys: before.keys, locked: [], memory: [] });
    expect(daily.heroes[0].abilities).toEqual(before.heroes[0].abilities);
  });

  it("can't be had from a control kept from before one's data was deleted", async () => {
    const { table, ann } = await openCareer({ achievements: ["vault"], known: [] });
    const kits = await ann.press("Kit", await ann.slash("play"));
    const titles = await ann.slash("profile");
    await deleteData(ann);
    await expectRefusal(table, () => ann.press("Spare Key", kits), /haven't earned/);
    await expectRefusal(table, () => ann.press(ENGLISH.lookUp("achievement.vault.name"), titles), /haven't earned/);
  });
});

it("each tier adds a named rule to those before it", async () => {
  const { ann, store, runOf } = await openCareer({ achievements: [], known: [] });
  await store.commit([{ op: "savePlayer", id: ann.id, changes: { tier: MAX_TIER } }]);
  const tiers = (await ann.slash("play")).controls.filter(({ label }) => /tier/.test(label));
  expect(new Set(tiers.map(({ description }) => description.split(":")[0])).size).toBe(9);
  await ann.press("Start at tier 10");
  expect((await runOf(ann)).twists).toEqual(CONTENT.tierTwists);
});

describe("the codex", () => {
  const readAll = async (person) => {
    const first = await person.slash("codex");
    const pages = [first.text];
    for (const { label } of first.controls) {
      pages.push((await person.press(label)).text);
      while (person.screen.find("Next")) pages.push((await person.press("Next")).text);
    }
    return pages.join("\n");
  };

  it("gives all that has been met with its rule, a grid of wins, and nothing unmet", async () => {
    const full = await openCareer({
      ...EVERYTHING,
      known: [...EVERYTHING.known, winKey("bard", 1), winKey("bard", 10)],
    });
    const text = await readAll(full.ann);
    expect(text).toMatch(/100%.*■········■ Bard/s);
    for (const ref of codexOf(CONTENT))
      expect(text).toMatch(new RegExp(`\\*\\*${ENGLISH.lookUp(`${ref}.name`)}\\*\\*: \\S`));

    const bare = await readAll((await openCareer({ achievements: [], known: ["species.goblin"] })).ann);
    expect([bare.includes("Goblin"), bare.includes("Ghost"), bare.includes("■")]).toEqual([true, false, false]);
  });
});

it("a profile shows the hero, a title and best runs, can be posted, and can be hidden", async () => {
  const { table, ann } = await openCareer({ achievements: ["vault"], known: codexOf(CONTENT) });
  const bob = table.discord.person("Bertram");
  await quickStart(ann);
  await quitWith(table, ann, 77);
  const title = ENGLISH.lookUp("achievement.vault.name");
  await ann.press(title, await ann.slash("profile"));
  const seen = await bob.slash("profile", { user: ann });
  expect(seen.text).toMatch(new RegExp(`${title}.*Annika.*77 points.*1st.*Codex 100%`, "s"));
  expect([seen.isPrivate, seen.controls]).toEqual([true, []]);
  expect(await ann.press("Post")).toMatchObject({ text: seen.text, isPrivate: false, pings: [] });

  await ann.press("Hide from others");
  await expectRefusal(table, () => bob.slash("profile", { user: ann }), /no profile/);
  await expectRefusal(table, () => ann.slash("profile", { user: bob }), /no profile/);
  await ann.press("Show to others");
  await table.discord.person("Mod", { manager: true }).slash("manage mask", { user: ann });
  expect((await bob.slash("profile", { user: ann })).text).not.toContain("Annika");
});
