import { expect, it } from "vitest";
import { PACES } from "../../../src/game/allowances.js";
import { arena, floor, STILL } from "../../engine/plain.js";
import type { Answer } from "../../support/discord/answer.js";
import { deleteData, isPublicBoard, MINUTE, openParty, otherProcess, quit, setScene, startDaily } from "./company.js";

async function repeat(times: number, send: (index: number) => Promise<Answer>): Promise<Answer[]> {
  const answers: Answer[] = [];
  for (let index = 0; index < times; index++) answers.push(await send(index));
  return answers;
}

const posted = (answers: Answer[]): number => answers.filter(({ isPrivate }) => !isPrivate).length;

it("30 /play, over two processes, post six boards, and the rest are playable in private", async () => {
  const { table, discord, clock, people } = await openParty(1);
  const [ann] = people;
  const { via } = await otherProcess(table);
  // The other process's clock stands at the start, where one post has been made.
  const boards = await Promise.all(
    Array.from({ length: 30 }, (_, index) => (index % 2 ? ann : via(ann)).slash("play")),
  );
  expect(posted(boards)).toBe(5);
  for (const { isPrivate, cells, text } of boards)
    expect([cells.length, /Only you/.test(text)]).toEqual([25, isPrivate]);

  expect((await discord.person("Bertram").slash("play")).isPrivate).toBe(false);
  expect((await ann.in(null).slash("play")).isPrivate).toBe(false);
  await deleteData(ann);
  expect((await ann.slash("play")).isPrivate).toBe(true);
  clock.now += PACES.post.everyMs;
  expect(posted(await repeat(3, () => ann.slash("play")))).toBe(1);
});

it("25 invitations ping five people, and the others can still be found", async () => {
  const { discord, people } = await openParty(1);
  const guests = Array.from({ length: 25 }, (_, index) => discord.person(`Guest ${index}`));
  const invitations = await repeat(25, (index) => people[0].slash("party invite", { user: guests[index] }));
  expect([posted(invitations), invitations.flatMap(({ pings }) => pings).length]).toEqual([5, 5]);
  expect(invitations[24].text).toContain("/party show");
  expect(isPublicBoard(await guests[24].press(/^Accept/, await guests[24].slash("party show")))).toBe(true);
});

it("Share pressed ten times is capped, under private play for all too", async () => {
  const { discord } = await openParty(1);
  const [mod, bob] = [discord.person("Mod", { manager: true }), discord.person("Bertram")];
  await mod.press(/private play for all on/i, await mod.slash("settings"));
  await startDaily(bob);
  const ending = await quit(bob);
  expect(posted(await repeat(10, () => bob.press(/^Share/, ending)))).toBe(6);
  expect(ending.posted.body).toBe(ending.body);
});

it("a crowd that asks to join pings the leader three times", async () => {
  const { discord, people, board } = await openParty(1);
  const requests = await repeat(8, (index) => discord.person(`Asker ${index}`).press("Ask to join", board));
  expect([posted(requests), requests.flatMap(({ pings }) => pings)]).toEqual([3, Array(3).fill(people[0].id)]);
});

it("a party that plays by slash commands never meets the cap, and one that paces a corridor does", async () => {
  const { table, clock, people } = await openParty(2);
  const [ann, bob] = people;
  const pace = (index: number) => ann.slash("move", { direction: index % 2 ? "west" : "east" });
  await setScene(
    table,
    ann,
    arena("@ . 1 \n . \n . \n . \n . . . . W", {
      heroes: [{ level: 30 }, { level: 30 }],
      enemies: [{ ...STILL, power: 0 }],
    }),
  );
  expect(posted(await repeat(70, (index) => (index % 2 ? ann : bob).slash("guard")))).toBe(70);

  await setScene(table, ann, floor("s n n f", { heroes: [{}, {}] }));
  const typed = await repeat(60, (index) => {
    clock.now += 1500;
    return pace(index);
  });
  expect(posted(typed)).toBe(60);
  clock.now += MINUTE;
  expect(posted(await repeat(34, pace))).toBe(30);
});
