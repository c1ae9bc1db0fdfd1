import { range } from "es-toolkit";
import { klona } from "klona/json";
import { ACHIEVEMENTS } from "../../../src/content/achievements.js";
import { choicesHere } from "../../../src/engine/floor/room-events.js";
import { World } from "../../../src/engine/world.js";
import { codexOf } from "../../../src/game/codex.js";
import { NEW_PLAYER } from "../../../src/game/store.js";
import { VIEWS } from "../../../src/screens/actions.js";
import { CODEX_SECTIONS, codexScreen } from "../../../src/screens/pages/codex.js";
import { playCampaign, rollCharacter } from "../../balance/index.js";
import { atEvent, choose } from "../../floors/support.js";
import { SHIPPED, screenOf } from "../../screens/inspection.js";
import { inArena, onFloor } from "../../support/scenario.js";

/* Each part plays some of the game, and gives `show` the kind of each screen and the screen. */

const HEROES = [
  { name: "Ana", gender: "F" },
  { name: "Boris", gender: "M" },
  { name: "Kim", gender: "O" },
];

/** Enemies too feeble to win, so that every boss is met however the game is tuned. */
export const FEEBLE = {
  ...SHIPPED,
  tuning: {
    ...SHIPPED.tuning,
    growth: { ...SHIPPED.tuning.growth, hp: 0, damage: 0 },
    enemyDamage: { physical: 0.2, magical: 0.2, ranged: 0.2 },
    warden: { ...SHIPPED.tuning.warden, damage: 0.2 },
  },
  bosses: SHIPPED.bosses.map((boss) => ({ ...boss, damage: 0.2 })),
};

const KIND_OF_VIEW = { shop: "shop", pack: "pack", give: "pack", status: "pack", talk: "people", event: "events" };

function kindOf(run, view, { fight }) {
  if (run.ending || run.won) return "endings";
  return KIND_OF_VIEW[view] ?? (run.heroes.length > 1 ? "party" : fight ? "fights" : "maze");
}

/** The board at each press that brings something new, and every view at the first moment of each kind. */
function watcher(language, show, content) {
  const [moments, news] = [new Set(), new Set()];
  const isNew = (seen, what) => !seen.has(what) && seen.add(what);
  return (run, events, press) => {
    const world = new World(run, content, 0);
    const { phase, fight, room } = world;
    const party = run.heroes.length > 1;
    const moment = [party, world.act, phase, fight?.kind ?? room.kind, run.won, run.ending?.how].join();
    const first = isNew(moments, moment);
    const matters = [
      ...events.map((event) => [event.type, event.by, event.ref, event.id, event.ability, event.attack]),
      ...(fight?.enemies ?? []).map(({ species, intent }) => [species, intent?.attack]),
    ];
    if (matters.filter((matter) => isNew(news, JSON.stringify([party, matter]))).length === 0 && !first) return;
    const viewer = { language, content, events, seat: press?.seat ?? 0, tips: run.depth === 1 };
    for (const view of first ? VIEWS : ["board"]) show(kindOf(run, view, world), screenOf(run, view, viewer));
    for (const view of first ? ["board", "look"] : ["board"])
      show("text-mode", screenOf(run, view, { ...viewer, textMode: true }));
  };
}

const ROLES = [...SHIPPED.roles.keys()];

const sheet = (place, level) => ({
  ...rollCharacter(SHIPPED, String(place), { role: ROLES[place % ROLES.length], level }),
  ...HEROES[place % HEROES.length],
});

export function party(language, show) {
  const sheets = range(HEROES.length).map((place) => sheet(place, 0));
  playCampaign({ seed: "screens", player: "masher", sheets }, watcher(language, show, SHIPPED));
}

export function campaigns(language, show) {
  const watch = watcher(language, show, FEEBLE);
  playCampaign({ seed: "screens", player: "follower", content: FEEBLE, sheets: [sheet(0, 5)] }, watch);
  const watchDying = watcher(language, show, SHIPPED);
  for (const place of range(ROLES.length))
    playCampaign({ seed: `death ${place}`, player: "masher", tier: 5, sheets: [sheet(place, 0)] }, watchDying);
}

export function monsters(language, show) {
  for (const [place, { id }] of [...SHIPPED.species.values(), ...SHIPPED.bosses].entries()) {
    const heroes = [{ ...HEROES[place % HEROES.length], level: 30 }];
    const drawing = SHIPPED.species.has(id) ? "@ W \n . . W" : "@ B";
    const game = inArena(drawing, { content: SHIPPED, heroes, enemies: [{ species: id }, { species: id }] });
    for (const order of [null, { verb: "guard" }, { verb: "attack" }]) {
      if (order && game.refusal(order)) continue;
      if (order) game.play(order);
      show("monsters", screenOf(game.run, "board", { language, tips: false }));
    }
  }
}

export function events(language, show, heroes = HEROES.length) {
  const look = (game) => {
    show("events", screenOf(game.run, "board", { language, tips: false }));
    if (game.world.phase !== "maze" || !game.world.room.event || game.world.room.event.taken.length > 2) return;
    const before = game.run;
    for (const { choice, refusal } of choicesHere(game.world, game.hero())) {
      game.run = klona(before);
      if (!refusal && !game.refusal(choose(choice.id))) look(game.play(choose(choice.id)));
    }
  };
  const [races, roles, jobs] = [SHIPPED.races, SHIPPED.roles, SHIPPED.jobs].map((table) => [...table.keys()]);
  for (const [number, { id }] of [...SHIPPED.events.values()].entries())
    for (const place of range(heroes)) {
      const [race, role, job] = [races, roles, jobs].map((ids) => ids[(number + place) % ids.length]);
      const pack = ["dagger", "jerkin", "potion", "nugget"];
      const hero = { ...HEROES[place % HEROES.length], race, role, job, level: 10, hp: 20, pack };
      look(atEvent(id, { seed: String(place), gold: 100, keys: 1, heroes: [hero] }));
    }
}

export function people(language, show) {
  for (const { id: person, replies } of SHIPPED.people.values()) {
    const meet = () => onFloor("s p f", { content: SHIPPED, people: [person], gold: 100, heroes: HEROES.slice(0, 1) });
    const talk = ({ run }) => show("people", screenOf(run, "talk", { language, tips: false }));
    talk(meet().go("east"));
    for (const { id: reply } of replies) {
      const [game, order] = [meet().go("east"), { verb: "say", person, reply }];
      if (!game.refusal(order)) talk(game.play(order));
    }
  }
}

export function codex(language, show) {
  const known = [...codexOf(SHIPPED), ...SHIPPED.story.fragments.map(({ ref }) => ref)];
  const career = { ...NEW_PLAYER, known, achievements: ACHIEVEMENTS.map(({ id }) => id) };
  for (const section of CODEX_SECTIONS)
    for (const page of range(10))
      show("codex", codexScreen({ language, content: SHIPPED, career, textMode: false }, section, page));
}
