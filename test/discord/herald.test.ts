import { describe, expect, test } from "vitest";
import type { Herald } from "../../src/chat/protocol.js";
import { connect } from "../support/discord/connect.js";
import { HOME_GUILD } from "../support/discord/ids.js";
import { chatOf, gate, PATIENTLY, screenOf, show } from "./fixtures.js";

async function openHerald() {
  const chat = chatOf(() => show("private", "Done"));
  const connection = await connect(chat);
  const ann = connection.discord.person("Ann");
  await ann.slash("play");
  return { ...connection, chat, ann, servers: connection.discord.servers, herald: chat.requests[0].herald as Herald };
}

describe("errands", () => {
  test("a post pings nobody, and comes once though its answer is lost", async () => {
    const { discord, servers, herald, ann } = await openHerald();
    const channel = servers.channel();
    discord.injectAt(`POST /channels/${channel.id}/messages`, { status: 502, applied: true });
    const screen = screenOf(`<@${ann.id}> won`, { ping: ann.id });
    expect(await herald.post(channel.id, screen, `${HOME_GUILD}:2030-06-15`)).toBe("done");
    expect(channel.posts.map(({ pings, labels }) => [pings, labels])).toEqual([[[], ["Go"]]]);
    expect([servers.requests, discord.faults]).toEqual([2, []]);
  });

  test("a role is given and taken, and one who has left needs neither", async () => {
    const { servers, herald, ann } = await openHerald();
    const role = servers.role();
    expect([await herald.giveRole(HOME_GUILD, ann.id, role.id), [...role.holders]]).toEqual(["done", [ann.id]]);
    expect([await herald.takeRole(HOME_GUILD, ann.id, role.id), [...role.holders]]).toEqual(["done", []]);
    servers.departed.add(ann.id);
    expect(await herald.giveRole(HOME_GUILD, ann.id, role.id)).toBe("done");
  });

  test("what a server forbids, or has deleted, is asked for once", async () => {
    const { servers, herald, ann } = await openHerald();
    const [channel, role] = [servers.channel(), servers.role()];
    const both = () =>
      Promise.all([herald.post(channel.id, screenOf("Hi"), "1"), herald.giveRole(HOME_GUILD, ann.id, role.id)]);
    servers.permitted = false;
    expect(await both()).toEqual(["forbidden", "forbidden"]);
    servers.permitted = true;
    servers.delete(channel);
    servers.delete(role);
    expect([await both(), servers.requests]).toEqual([["forbidden", "forbidden"], 4]);
    const asked = (permission: "post" | "roles") =>
      new URL(herald.inviteLink(HOME_GUILD, permission)).searchParams.get("permissions");
    expect([asked("post"), asked("roles")]).toEqual(["3072", "268435456"]);
  });

  test("an outage is a failure, not a refusal", async () => {
    const { discord, servers, herald } = await openHerald();
    const channel = servers.channel();
    discord.injectAt(`POST /channels/${channel.id}/messages`, ...Array(4).fill({ status: 503 }));
    expect([await herald.post(channel.id, screenOf("Hi"), "1"), channel.posts]).toEqual(["failed", []]);
  });
});

test("work left for after an answer holds up neither it nor the next press, and a stop waits for it", async () => {
  const slow = gate();
  let done = 0;
  const after = () => slow.opened.then(() => void done++);
  const { discord, bot } = await connect(
    chatOf(({ input }) => ({ ...show(input.kind === "press" ? "update" : "public", "Hi"), after })),
  );
  const ann = discord.person("Ann");
  await ann.slash("play");
  await ann.press("Go");
  await ann.press("Go");
  const stopped = bot.stop().then(() => done);
  await expect.poll(() => bot.queues.requests, PATIENTLY).toBe(0);
  expect(done).toBe(0);
  slow.open();
  expect(await stopped).toBe(3);
});

test("channels and roles arrive with what the game must know of them", async () => {
  const { chat, ann, servers } = await openHerald();
  const channel = servers.channel();
  const roles = [{}, { permissions: 1n << 2n }, { permissions: 1n << 3n }, { managed: true }, { id: HOME_GUILD }];
  for (const options of roles) await ann.slash("set", { channel, role: servers.role(options) });
  expect(chat.requests.slice(1).map(({ input }) => "options" in input && input.options)).toMatchObject([
    { channel: { channelId: channel.id }, role: { moderates: false, assignable: true } },
    { role: { moderates: true } },
    { role: { moderates: true } },
    { role: { assignable: false } },
    { role: { assignable: false } },
  ]);
});
