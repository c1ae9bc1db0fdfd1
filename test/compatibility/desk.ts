import { expect, onTestFinished } from "vitest";
import { encode } from "../../src/chat/controls.js";
import type { Input, Options } from "../../src/chat/protocol.js";
import { createChat } from "../../src/cli/app.js";
import type { Run } from "../../src/engine/state.js";
import { labelled, type Screen } from "../../src/screens/screen.js";
import { openStore } from "../../src/store/open.js";
import { plannerOrder } from "../balance/index.js";
import { memoryLog } from "../support/discord/memory-log.js";

export const PEOPLE = { drafter: "101", fighter: "102", leader: "103", friend: "104", veteran: "105", rival: "106" };
export type Name = keyof typeof PEOPLE;

/** What a release left on people's screens, and in their exports. */
export type Recording = Record<
  Name,
  { controls: { label: string; id: string }[]; exported: { characters: object[]; run: object | null } }
>;

export function enabledControls({ grid = [], rows }: Screen<string>): { label: string; id: string }[] {
  const controls = [...grid.map(labelled), ...rows.flatMap((row) => ("menu" in row ? row.menu.options : row.buttons))];
  return controls.filter((control) => !control.disabled).map(({ label, action }) => ({ label, id: action }));
}

/** The game on one SQLite file, spoken to as an adapter would. */
export async function openDesk(path: string) {
  const store = await openStore(`file:${path}`);
  const log = memoryLog();
  const chat = createChat(store, { log, ratePerSecond: 0 });
  onTestFinished(async () => {
    await store.close();
    expect(log.errors).toEqual([]);
  });

  const send = async (name: Name, input: Input) => {
    const caller = { id: PEOPLE[name], name, guildId: "900", manager: true };
    const reply = await chat.handle({ id: crypto.randomUUID().replaceAll("-", ""), caller, input });
    if (reply.kind !== "screen" || reply.notice) throw new Error(`${name} was refused: ${JSON.stringify(reply)}`);
    return reply.screen;
  };
  const slash = (name: Name, path: string, options: Options = {}) => send(name, { kind: "command", path, options });
  const press = (name: Name, control: string) => send(name, { kind: "press", control, source: "public" });
  const saved = async (name: Name) => {
    const { runId, seat } = (await store.profile(PEOPLE[name])).memberships[0];
    return { runId, seat, run: JSON.parse((await store.run(runId)).snapshot) as Run };
  };

  return {
    ...{ store, send, slash, press, saved },
    exported: async (name: Name) => JSON.parse((await slash(name, "data export")).file.content),
    /** Takes the simulated planner's next turn, if the person has one. Says whether their run goes on. */
    async playOn(name: Name): Promise<boolean> {
      const { runId, seat, run } = await saved(name);
      const order = plannerOrder(run, seat);
      if (order)
        await press(name, encode({ kind: "turn", runId, revision: run.revision, order, next: { view: "board" } }, ""));
      return (await store.run(runId)).status === "live";
    },
  };
}
