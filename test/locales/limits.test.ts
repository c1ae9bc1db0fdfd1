import { uniqBy } from "es-toolkit";
import { beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { withControlIds } from "../../src/chat/controls.js";
import { PAGES } from "../../src/chat/router.js";
import { toModal } from "../../src/discord/modal.js";
import { World } from "../../src/engine/world.js";
import { LANGUAGE_TAGS, languageFor } from "../../src/locales/language.js";
import { VIEWS } from "../../src/screens/actions.js";
import { playCampaign } from "../balance/index.js";
import { faultsOfSent, linesOnPhone, SHIPPED, SLIP, screenOf } from "../screens/inspection.js";
import { modalFaults } from "../support/discord/limits.js";
import { codex, events, FEEBLE, people } from "./screens/scenes.js";
import { openStage } from "./stage.js";
import { tour } from "./tour.js";

/** The English has longer tests of its own. */
const TRANSLATED = LANGUAGE_TAGS.filter((tag) => tag !== "en");
/** Each language looks at one board in this many, and not the same ones as the next. */
const SAMPLE = 18;

const moments = [];
const landmarks = new Map();

beforeAll(() => {
  const campaigns = [
    { content: FEEBLE, level: 20, player: "follower" },
    { content: SHIPPED, heroes: 4, player: "masher", tier: 3 },
  ];
  for (const campaign of campaigns)
    playCampaign({ seed: "languages", ...campaign }, (run, events, press) => {
      const { content } = campaign;
      const { phase } = new World(run, content, 0);
      const moment = { run, phase, viewer: { content, events, seat: press?.seat ?? 0, tips: false } };
      moments.push(moment);
      landmarks.set([run.heroes.length > 1, phase, run.won].join(), moment);
    });
});

/** "null" is German for zero. */
function different(faults) {
  return [...new Set(faults)].filter((fault) => !fault.startsWith("a slip") || SLIP.test(fault.replaceAll("null", "")));
}

const faultsOf = (screen) => faultsOfSent(withControlIds(screen, "1"));

function faultsOfReply({ screen, followUp, form }) {
  if (!form) return [screen, followUp].flatMap((each) => (each ? faultsOfSent(each) : []));
  const long = [form.title, ...form.fields.map(({ label }) => label)].filter(({ length }) => length > 45);
  return [...long, ...modalFaults(JSON.parse(JSON.stringify(toModal(form))))];
}

describe.each(TRANSLATED)("in %s, within Discord's limits and with nothing cut short,", (tag) => {
  it("stay a campaign to its victory and a party's to its end, with fights that fit a phone", async () => {
    const language = await languageFor(tag);
    expect(moments.filter(({ run }) => run.won || run.ending)).toHaveLength(2);
    const sample = moments.filter((_, place) => place % SAMPLE === TRANSLATED.indexOf(tag) % SAMPLE);
    const boards = (textMode) =>
      sample.map(({ run, viewer }) => screenOf(run, "board", { ...viewer, language, textMode }));
    const grids = boards(false);
    const views = [...landmarks.values()].flatMap(({ run, viewer }, place) =>
      VIEWS.map((view) => screenOf(run, view, { ...viewer, language, textMode: place % 2 === 1 })),
    );
    const faults = uniqBy([...grids, ...boards(true), ...views], ({ text }) => text).flatMap(faultsOf);
    expect(different(faults)).toEqual([]);

    const fights = grids.filter((_, place) => sample[place].phase === "fight" && sample[place].run.heroes.length === 1);
    const heights = fights.map(({ text }) => linesOnPhone(text)).toSorted((a, b) => a - b);
    expect(heights[Math.floor(heights.length / 2)]).toBeLessThanOrEqual(13);
  });

  it("stay every event, every talk and the whole codex", async () => {
    const language = await languageFor(tag);
    const faults = [];
    for (const play of [events, people, codex]) play(language, (_, screen) => faults.push(...faultsOf(screen)), 1);
    expect(different(faults)).toEqual([]);
  });

  it("stays every page", async () => {
    const faults = [];
    const stage = await openStage({ locale: tag, see: (reply) => faults.push(...faultsOfReply(reply)) });
    onTestFinished(() => stage.close());
    await tour(stage);
    expect([...stage.pagesOpened].sort()).toEqual(Object.keys(PAGES).sort());
    expect([...different(faults), ...stage.log.errors]).toEqual([]);
  });
});
