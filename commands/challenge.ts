import type { Context } from "../src/chat/context.js";
import { type Candidate, match } from "../src/chat/matching.js";
import { issueChallenge } from "../src/chat/pages/contests.js";
import { command } from "../src/chat/slash.js";
import { refuse } from "../src/game/refused.js";

async function dungeons({ game, caller }: Context): Promise<Candidate[]> {
  return (await game.dungeons.list(caller)).map(({ id, name }) => ({ name, value: id }));
}

async function dungeonNamed(context: Context, typed: string): Promise<string> {
  const known = await dungeons(context);
  return known.length > 0 ? match(typed, "dungeon", known) : refuse({ why: "no-dungeons" });
}

export const challenge = command({
  name: "challenge",
  options: { user: { type: "user" }, dungeon: { suggest: dungeons }, hours: { type: "integer" } },
  async run(context, { user, dungeon, hours }) {
    const dungeonId = dungeon === undefined ? undefined : await dungeonNamed(context, dungeon);
    return issueChallenge(context, { guest: user, dungeonId, hours });
  },
});
