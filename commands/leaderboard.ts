import { inAnyLanguage } from "../src/chat/candidates.js";
import type { Context } from "../src/chat/context.js";
import { type Candidate, match } from "../src/chat/matching.js";
import { boardsOf } from "../src/chat/pages/records.js";
import { command } from "../src/chat/slash.js";
import { page } from "../src/screens/actions.js";

function boards(context: Context): Promise<Candidate[]> {
  return inAnyLanguage(context, async (each) => (await boardsOf(each)).map(({ key, name }) => ({ name, value: key })));
}

export const leaderboard = command({
  name: "leaderboard",
  options: { board: { suggest: boards } },
  async run(context, { board: typed }) {
    return context.act(
      typed === undefined ? page("leaderboard") : page("leaderboard", match(typed, "board", await boards(context))),
    );
  },
});
