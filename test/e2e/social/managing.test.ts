import { describe, expect, it } from "vitest";
import { LANGUAGE_TAGS } from "../../../src/locales/language.js";
import { arena, floor, STILL } from "../../engine/plain.js";
import { OTHER_GUILD } from "../../support/discord/ids.js";
import { controlFor, quickStart } from "../table.js";
import { EASY, playOn } from "./autopilot.js";
import {
  DAY,
  enter,
  expectRefusal,
  isPublicBoard,
  join,
  MINUTE,
  namesIn,
  openParty,
  otherProcess,
  quit,
  setScene,
} from "./company.js";

const WALK = { verb: "walk" } as const;

async function openServer(size = 1, content?) {
  const party = await openParty(size, content);
  const [ann, bob] = party.people;
  return { ...party, ann, bob, mod: party.discord.person("Mod", { manager: true }) };
}

/** Clears a floor and quits, so that the run ranks. */
async function rank(table, person): Promise<void> {
  await playOn(table, [person], await person.slash("play"), { until: ({ depth }) => depth === 2 });
  await quit(person);
}

it("a member is refused every /manage command, and a manager who has lost the permission every control", async () => {
  const { table, discord, ann, mod } = await openServer();
  const [channel, role] = [discord.servers.channel(), discord.servers.role()];
  const manage = discord.registry.list().find(({ name }) => name === "manage");
  expect(manage).toMatchObject({ default_member_permissions: "32", contexts: [0] });
  const values = { channel, role, user: mod };
  for (const { name, options = [] } of manage.options) {
    for (const given of [options, options.filter(({ required }) => required)]) {
      const sent = Object.fromEntries(given.map((option) => [option.name, values[option.name]]));
      await expectRefusal(table, () => ann.slash(`manage ${name}`, sent), /Manage Server/);
    }
  }

  const screens = [
    await mod.slash("manage channel", { channel }),
    await mod.slash("manage stats"),
    await mod.slash("settings"),
  ];
  for (const path of ["ban", "unban", "mask", "mask"]) screens.push(await mod.slash(`manage ${path}`, { user: ann }));
  mod.manager = false;
  const pressed = new Set<string>();
  for (const screen of screens) {
    for (const control of screen.controls.filter(({ id }) => /\|(manage|rule)\b/.test(id))) {
      await expectRefusal(table, () => mod.press(control, screen), /Manage Server/);
      pressed.add(control.id);
    }
  }
  expect(pressed.size).toBe(9 + LANGUAGE_TAGS.length);
});

describe("/manage channel", () => {
  it("keeps public posts to one channel and its threads, until it is cleared", async () => {
    const { discord, ann, bob, mod, board } = await openServer(2);
    const games = discord.servers.channel();
    expect((await mod.slash("manage channel", { channel: games })).text).toContain(`<#${games.id}>`);

    const elsewhere = [
      await ann.press(controlFor(board, WALK), board),
      await ann.slash("play"),
      await bob.slash("party invite", { user: discord.person("Cosima") }),
    ];
    for (const { isPrivate, text, pings } of elsewhere)
      expect([isPrivate, text, pings]).toEqual([true, expect.stringContaining(`<#${games.id}>`), []]);
    expect(board.posted.body).toBe(board.body);

    for (const channel of [games, discord.servers.channel(games.guildId, games)]) {
      ann.channel = channel;
      expect(isPublicBoard(await ann.slash("play"))).toBe(true);
    }
    expect(isPublicBoard(await bob.in(OTHER_GUILD).slash("play"))).toBe(true);
    await mod.slash("manage channel");
    expect(isPublicBoard(await bob.slash("play"))).toBe(true);
  });

  it("lets someone elsewhere play on in one private message", async () => {
    const { discord, mod } = await openServer();
    await mod.slash("manage channel", { channel: discord.servers.channel() });
    const eve = discord.person("Eve");
    const home = await eve.slash("play");
    const board = await eve.press("Quick start");
    expect([home.isPrivate, board.posted, board.cells.length]).toEqual([true, home.posted, 25]);
  });
});

describe("/manage ban", () => {
  it("stops commands, old buttons and invitations here, in every process, and nothing elsewhere", async () => {
    const { table, discord, ann, mod, board, runOf } = await openServer();
    const bob = discord.person("Bertram");
    await quickStart(bob);
    const request = await discord.person("Cosima").press("Ask to join", board);
    await mod.slash("manage ban", { user: ann });
    const { via } = await otherProcess(table);
    for (const attempt of [
      () => ann.slash("play"),
      () => ann.slash("daily"),
      () => ann.slash("choose", { option: "east" }),
      () => ann.press(controlFor(board, WALK), board),
      () => ann.press(/Let them in/, request),
      () => via(ann).slash("play"),
    ])
      await expectRefusal(table, attempt, /barred|none to choose/);

    const away = ann.in(OTHER_GUILD);
    await away.press(controlFor(await away.slash("play"), WALK));
    expect((await runOf(ann)).revision).toBe(1);
    await quit(away);
    await expectRefusal(table, () => bob.slash("party invite", { user: ann }), /barred/);
    await expectRefusal(table, () => bob.in(OTHER_GUILD).slash("party invite", { user: ann }), /barred/);
    await mod.slash("manage unban", { user: ann });
    expect(isPublicBoard(await join(bob, ann))).toBe(true);
  });

  it("takes them off this server's leaderboard until it is lifted", async () => {
    const { table, ann, mod } = await openServer(1, EASY);
    await rank(table, ann);
    const listed = async () => (await mod.slash("leaderboard")).text.includes("Annika");
    expect(await listed()).toBe(true);
    const banned = await mod.slash("manage ban", { user: ann });
    expect([await listed(), banned.isPrivate, banned.pings]).toEqual([false, true, []]);
    await mod.press("Unban them", banned);
    expect(await listed()).toBe(true);
  });

  it("leaves them their data, and outlasts its deletion", async () => {
    const { table, ann, mod, store } = await openServer();
    await mod.slash("manage ban", { user: ann });
    expect((await ann.slash("data export")).json()).toMatchObject({ characters: [{ name: "Annika" }] });
    await ann.slash("data delete");
    await ann.slash("choose", { option: "Delete everything" });
    expect(await store.profile(ann.id)).toBeNull();
    await table.restart();
    await expectRefusal(table, () => ann.slash("play"), /barred/);
  });

  it("refuses oneself and bots", async () => {
    const { table, discord, mod } = await openServer();
    await expectRefusal(table, () => mod.slash("manage ban", { user: mod }), /yourself/);
    await expectRefusal(table, () => mod.slash("manage ban", { user: discord.person("Beep", { bot: true }) }), /Bots/);
  });
});

it("/manage mask hides a member's heroes' names on every screen of this server, and again shows them", async () => {
  const { table, discord, clock, ann, bob, mod, runOf } = await openServer(2, EASY);
  const cat = discord.person("Cosima");
  await mod.slash("manage mask", { user: ann });
  const seen = [];
  const see = async (answer) => {
    seen.push(await answer);
    clock.now += MINUTE;
    return seen.at(-1);
  };
  await see(ann.slash("party invite", { user: cat }));
  await see(cat.slash("party show"));
  await see(bob.slash("party show"));
  await playOn(table, [ann, bob], await ann.slash("play"), {
    until: ({ depth }) => depth === 2,
    watch: (_, screen) => seen.push(screen),
  });
  const fight = await see(setScene(table, ann, arena("@ W 1", { heroes: [{}, {}], enemies: [STILL] })));
  await see(bob.pressCell(0, 0, fight));
  expect(JSON.stringify(await bob.suggest("attack", "target", "A"))).not.toContain("Annika");
  expect(namesIn(await runOf(ann))).toEqual(["Annika", "Bertram"]);
  expect((await bob.in(OTHER_GUILD).slash("play")).text).toContain("Annika");
  await bob.press(/^Leave/, await bob.slash("party leave"));
  const ending = await see(quit(ann));
  for (const label of [/card/i, /replay/i]) await see(ann.press(label, ending));
  for (const path of ["play", "leaderboard", "profile", "siege", "replay"]) await see(ann.slash(path));
  await see(bob.slash("profile", { user: ann }));
  const card = await see(ann.slash("challenge"));
  await see(playOn(table, [ann], await enter(ann, await ann.press(card.controls[0], card))));
  await see(bob.press("Refresh", card));
  expect(seen.filter(({ body }) => JSON.stringify(body).includes("Annika")).map(String)).toEqual([]);

  await mod.slash("manage mask", { user: ann });
  expect((await bob.slash("leaderboard")).text).toContain("Annika");
});

it("/manage stats counts this week's players, those who came back, runs, and where they end", async () => {
  const { table, discord, clock, ann, mod } = await openServer(1, EASY);
  const [bob, cat, eve] = ["Bertram", "Cosima", "Eve"].map((name) => discord.person(name));
  await quickStart(cat);
  await quit(ann);
  clock.now += 8 * DAY;
  await ann.press(/^(Quick start|Descend|Start|Play)/, await ann.slash("play"));
  await join(ann, bob);
  await table.stage(ann, (run) => Object.assign(run, { depth: 4, floor: floor("s f").run.floor }));
  await bob.press(/^Leave/, await bob.slash("party leave"));
  await quit(ann);
  await quickStart(eve.in(OTHER_GUILD));
  const { text, isPrivate } = await mod.slash("manage stats");
  expect(isPrivate).toBe(true);
  for (const figure of [
    /Players: 2\*\* \(the week before: 2\)/,
    /Came back: 1\*/,
    /Runs: 1\*\* \(0 died, 1 quit/,
    /Floor 4: 1, of which 0 died/,
  ])
    expect(text).toMatch(figure);
});
