import { klona } from "klona/json";
import { beforeAll, describe, expect, it } from "vitest";
import { glimpse } from "../../src/engine/floor/layout.js";
import { ALL_POINTS } from "../../src/engine/geometry.js";
import { World } from "../../src/engine/world.js";
import { ENGLISH } from "../../src/locales/language.js";
import { VIEWS } from "../../src/screens/actions.js";
import { helpScreen } from "../../src/screens/pages/help.js";
import { playCampaign } from "../balance/index.js";
import { controlsOn, faultsInEveryView, faultsOf, SHIPPED, screenOf } from "./inspection.js";

/** Enemies too feeble to win, so that every boss is met however the game is tuned. */
const content = {
  ...SHIPPED,
  tuning: {
    ...SHIPPED.tuning,
    growth: { ...SHIPPED.tuning.growth, hp: 0, damage: 0 },
    enemyHpBonus: 1,
    enemyDamage: { physical: 0.2, magical: 0.2, ranged: 0.2 },
    warden: { hp: 5, damage: 0.2 },
  },
  bosses: SHIPPED.bosses.map((boss) => ({ ...boss, damage: 0.2 })),
};

/** A party's run has many more presses, and each of its boards has several heroes' forecasts. */
const PARTY_SAMPLE = 8;

/** The same run with other things in every room that the player can't see, and other dice. */
function withOtherSecrets(run) {
  const other = klona(run);
  const world = new World(other, content, 0);
  for (const point of ALL_POINTS) {
    const room = world.roomAt(point);
    const { known } = glimpse(world, point);
    if (known === "visited" || known === "rock") continue;
    Object.assign(room, { subtlety: 24 - room.subtlety, finds: ["idol"], people: [] });
    if ((known === "nothing" || known === "frontier") && "nimp".includes(room.kind)) {
      room.kind = room.kind === "m" ? "i" : "m";
    }
  }
  if (world.fight) Object.assign(world.fight, { spoils: { gold: 99, item: "idol" }, random: [1, 2, 3, 4] });
  return other;
}

describe.each([
  ["alone", 1],
  ["by a party of four", 4],
])("a campaign played %s", (_, heroes) => {
  const moments = [];
  /** The first moment of each kind on each floor: a view other than the board changes little within one. */
  const landmarks = new Map();

  beforeAll(() => {
    playCampaign({ seed: "screens", heroes, content, level: 20 }, (run, events, press) => {
      const { phase, fight, room } = new World(run, content, 0);
      const moment = { run, viewer: { content, events, seat: press?.seat ?? 0 } };
      const kind = [
        heroes === 1 ? run.depth : Math.ceil(run.depth / 3),
        phase,
        fight?.kind ?? room.kind,
        run.won,
      ].join();
      if (heroes === 1 || run.revision % PARTY_SAMPLE === 0 || run.won) moments.push(moment);
      if (!landmarks.has(kind)) landmarks.set(kind, moment);
    });
  });

  it("has a board within Discord's limits all the way through three bosses to the victory", () => {
    expect(moments.at(-1).run).toMatchObject({ won: true, tally: { bosses: 3 } });
    const faults = moments.flatMap(({ run, viewer }) =>
      [false, true].flatMap((textMode) => faultsOf(screenOf(run, "board", { ...viewer, textMode }))),
    );
    expect([...new Set(faults)]).toEqual([]);
  });

  it("has every other view within them too, in each kind of room and fight on each floor, and at each ending", () => {
    const last = moments.at(-1);
    const endings = [
      { how: "home" },
      { how: "quit" },
      { how: "died", killer: { species: "goblin", name: null, number: 0 }, by: "attack.slash" },
    ];
    const ended = endings.map((ending) => ({ ...last, run: { ...last.run, ending } }));
    const faults = [...landmarks.values(), ...ended].flatMap(({ run, viewer }) => faultsInEveryView(run, viewer));
    expect([...new Set(faults)]).toEqual([]);
  });

  it("shows no emoji on a board that /help symbols leaves out", () => {
    const legend = helpScreen(ENGLISH, "symbols", content, {}).text;
    const shown = moments.flatMap(({ run, viewer }) => screenOf(run, "board", viewer).grid ?? []);
    expect(shown.length).toBeGreaterThan(0);
    expect([...new Set(shown.map(({ emoji }) => emoji))].filter((emoji) => !legend.includes(emoji))).toEqual([]);
  });

  it("looks the same whatever lies in unseen rooms", () => {
    const sample = [...landmarks.values()].filter((_, place) => place % 3 === 0);
    for (const [place, { run, viewer }] of sample.entries()) {
      const everyView = (version) =>
        VIEWS.map((view) => screenOf(version, view, { ...viewer, textMode: place % 2 === 1 })).map((screen) =>
          JSON.stringify([screen, controlsOn(screen)]),
        );
      expect(everyView(withOtherSecrets(run))).toEqual(everyView(run));
    }
  });
});
