import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ACHIEVEMENTS } from "../../src/content/achievements.js";
import { FLOORS_PER_ACT } from "../../src/engine/modes.js";
import { World } from "../../src/engine/world.js";
import { Language } from "../../src/locales/language.js";
import { VIEWS } from "../../src/screens/actions.js";
import { ACTS, SCENERY_LINES } from "../../src/screens/acts.js";
import { characterCard } from "../../src/screens/pictures/pictures.js";
import { characterSubject, mapSubject, runSubject } from "../../src/screens/pictures/subjects.js";
import { playCampaign } from "../balance/index.js";
import { GENTLE, plans, play } from "../engine/random-play.js";
import { catalogueOf, ENGLISH_SOURCES, pseudoLanguage } from "../support/language.js";
import { inArena, onFloor } from "../support/scenario.js";
import { controlsOn, SHIPPED, screenOf } from "./inspection.js";

/** Letters that are no words: a time, a cell's name, the map's rows and a command. */
const NOTATION = /<t:\d+:R>|\b[A-E][1-5]\b|```[^`]*```|`\/[a-z ]+`/g;

/** A party's run has many more presses, and each of its boards has several heroes' forecasts. */
const PARTY_SAMPLE = 5;

const stringsIn = (value) => (typeof value === "string" ? [value] : Object.values(value).flatMap(stringsIn));

function wordsOn(screen) {
  return [
    screen.text,
    screen.picture?.alt,
    ...screen.rows.map((row) => row.menu?.placeholder),
    ...controlsOn(screen).flatMap(({ label, description }) => [label, description]),
  ];
}

/** Heroes' names are players' own words, so they are given in another script. */
function renamed(run) {
  const rename = (hero) => ({ ...hero, sheet: { ...hero.sheet, name: "Ярослава Премудрая" } });
  return { ...run, heroes: run.heroes.map(rename), away: run.away.map(rename) };
}

/** Looks at the board after each press, or some of a party's, and at every view and picture at the first moment of each kind. */
function reader() {
  const language = pseudoLanguage();
  const [english, events, moments] = [new Set(), new Set(), new Set()];
  const note = (texts) => {
    const found = texts.flatMap((text = "") => text.replace(NOTATION, "").split("\n"));
    for (const line of found) if (/[a-z]/i.test(line)) english.add(line);
  };
  const read = (original, content, happened) => {
    const run = renamed(original);
    const { phase, fight, room } = new World(run, content, 0);
    const moment = [run.mode.kind, run.heroes.length > 1, phase, fight?.kind ?? room.kind, run.ending?.how].join();
    const first = !moments.has(moment);
    moments.add(moment);
    const unheard = happened.some(({ type }) => !events.has(type));
    for (const { type } of happened) events.add(type);
    if (!first && !unheard && run.heroes.length > 1 && run.revision % PARTY_SAMPLE !== 0) return;
    const { seat, sheet } = run.heroes[0];
    const earned = first ? ACHIEVEMENTS.map(({ id }) => ({ seat, achievement: id })) : [];
    for (const view of first ? VIEWS : ["board"])
      for (const textMode of [false, true])
        note(
          wordsOn(screenOf(run, view, { language, content, events: happened, seat, earned, stale: first, textMode })),
        );
    if (!first) return;
    const subjects = [runSubject, mapSubject].map((subjectOf) => subjectOf(language, run, content));
    note([...subjects, characterSubject(language, sheet, content)].flatMap(({ words }) => stringsIn(words)));
    note([characterCard(language, sheet, content).alt]);
  };
  return { read, english, events };
}

describe("in the pseudo-language, no English shows", () => {
  it.each([
    ["alone, to the victory", { content: GENTLE }, { won: true }],
    ["in a party, to the victory", { content: GENTLE, heroes: 3 }, { won: true }],
    ["in a daily, to its end", { content: GENTLE, mode: { kind: "daily", day: "2030-01-01" } }, { won: true }],
    ["to a death", { content: SHIPPED, player: "masher", tier: 5 }, { ending: { how: "died" } }],
  ])("%s", (_, campaign, end) => {
    const { read, english } = reader();
    const run = playCampaign({ seed: "words", ...campaign }, (now, events) => read(now, campaign.content, events));
    expect(run).toMatchObject(end);
    expect([...english]).toEqual([]);
  });

  it("in random play, with its odd orders, comings and goings", () => {
    const { read, english, events } = reader();
    const sample = fc.sample(plans, { seed: 1, numRuns: 12 }).map((plan) => {
      const { mode } = plan;
      if (mode.kind !== "custom") return plan;
      const enemies = [{ name: "Крыса", hp: 2 }];
      return { ...plan, mode: { ...mode, dungeon: { ...mode.dungeon, name: "Погреб", enemies } } };
    });
    for (const plan of sample) for (const turn of play(plan, 60)) read(turn.after.run, turn.after.content, turn.events);
    expect([...english]).toEqual([]);
    expect(events.size).toBeGreaterThan(15);
  });

  it.each([...SHIPPED.people.keys()])("in talk with %s, whatever is said", (person) => {
    const { read, english } = reader();
    const { run } = onFloor("s p f", { people: [person] }).go("east");
    const said = SHIPPED.people.get(person).replies.map(({ id }) => ({ type: "talked", seat: 0, person, reply: id }));
    const news = [
      { type: "rumour", rooms: [{ x: 3, y: 1 }] },
      { type: "lost", person },
    ];
    for (const event of [...said, ...news]) read({ ...run, recent: [event] }, SHIPPED, []);
    expect([...english]).toEqual([]);
  });
});

it("lets a language give enemies their own genders and cases, with no code", () => {
  const german = {
    "form.person": "third",
    "form.gender": "m",
    "form.nominative": "Der {name}",
    "form.accusative": "den {name}",
    "species.giant-rat.noun": "Riesenratte",
    "species.giant-rat.noun.gender": "f",
    "species.giant-rat.noun.nominative": "Die Riesenratte",
    "species.giant-rat.noun.accusative": "die Riesenratte",
    "species.goblin.noun": "Kobold",
    "event.attacked": "{who_person, select, you {Du triffst} other {{who} trifft}} {victims_accusative}.",
    "event.slain": "{who_nominative} fällt. {who_gender, select, f {Sie} other {Er}} ist tot.",
  };
  const language = new Language(catalogueOf(german, "de"));
  const slaying = (species) => {
    const game = inArena("@ W", { enemies: [{ species, hp: 1 }] }).play({ verb: "attack", style: "physical" });
    return screenOf(game.run, "board", { language }).text;
  };
  expect(slaying("giant-rat")).toContain("Du triffst die Riesenratte. Die Riesenratte fällt. Sie ist tot.");
  expect(slaying("goblin")).toContain("Du triffst den Kobold. Der Kobold fällt. Er ist tot.");
});

it("has words for all of the content, and for nothing else", () => {
  const keys = (topic, ids, words) => [...ids].flatMap((id) => words.map((word) => `${topic}.${id}.${word}`));
  const numbered = (word, length) => Array.from({ length }, (_, index) => `${word}.${index + 1}`);
  const { items, abilities, boons, races, roles, jobs, people, allies, bosses, besiegers } = SHIPPED;
  const species = [...SHIPPED.species.values(), ...bosses, ...besiegers];
  const attacks = [SHIPPED, ...species].flatMap(({ attacks = {}, pattern = [], phases = [] }) => [
    ...phases.flatMap((phase) => phase.pattern),
    ...Object.values(attacks).flat(),
    ...pattern,
  ]);
  const attackIds = [...attacks, ...[...allies.values()].map(({ attack }) => attack)].map(({ id }) => id);
  const linesOf = ({ replies, companion }) => [
    ...["name", "title", "look", "greeting"],
    ...replies.flatMap(({ id }) => [`reply.${id}.says`, `reply.${id}.answer`]),
    ...(companion ? ["joins", "again", "refuses", "waits"] : []),
  ];
  const needed = new Set([
    ...keys("item", items.keys(), ["name"]),
    ...keys("ability", abilities.keys(), ["name"]),
    ...keys("boon", boons.keys(), ["name"]),
    ...keys("race", races.keys(), ["name", "trait"]),
    ...keys("role", roles.keys(), ["name", "plays"]),
    ...keys("job", jobs.keys(), ["name"]),
    ...species.flatMap(({ id }) => keys("species", [id], ["name", "noun", "retort"])),
    ...besiegers.flatMap(({ id }) => keys("species", [id], ["scene"])),
    "species.swamp-creature.in-text",
    ...keys("relic", SHIPPED.relics.keys(), ["name"]),
    ...keys("build", new Set([...SHIPPED.relics.values()].map(({ build }) => build)), ["name", "plays"]),
    ...keys("upgrade", SHIPPED.upgrades.keys(), ["name"]),
    ...keys("elite", SHIPPED.elites.keys(), ["name"]),
    ...keys("objective", SHIPPED.objectives.keys(), ["name", "rule"]),
    ...bosses.flatMap(({ phases = [] }) => phases.flatMap(({ id }) => keys("phase", [id], ["name", "report"]))),
    ...keys("status", SHIPPED.statuses.keys(), ["name", "rule"]),
    ...keys("terrain", SHIPPED.terrain.keys(), ["name", "rule"]),
    ...keys("attack", attackIds, ["name"]),
    ...[...people.values()].flatMap((person) => keys("person", [person.id], linesOf(person))),
    ...keys("person", allies.keys(), ["name"]),
    ...ACHIEVEMENTS.flatMap(({ id }) => keys("achievement", [id], ["name", "how", "aside"])),
    ...ACTS.flatMap(({ id }) =>
      keys("act", [id], ["name", ...numbered("arrival", FLOORS_PER_ACT), ...numbered("scenery", SCENERY_LINES)]),
    ),
  ]);
  const topics = new Set([...needed].map((key) => key.split(".")[0]));
  const isForm = (key) => `form.${key.split(".").at(-1)}` in ENGLISH_SOURCES;
  const ofThings = new Set([...needed].map((key) => key.split(".", 2).join(".")));
  const isOptional = (key) => /\.(rule|harm|report|tag)$/.test(key) && ofThings.has(key.split(".", 2).join("."));
  const written = Object.keys(ENGLISH_SOURCES).filter(
    (key) => needed.has(key) || (topics.has(key.split(".")[0]) && !isForm(key) && !isOptional(key)),
  );
  expect(written.toSorted()).toEqual([...needed].toSorted());
});
