import { match } from "../src/chat/matching.js";
import { command } from "../src/chat/slash.js";
import { page } from "../src/screens/actions.js";
import { HELP_TOPICS } from "../src/screens/pages/help.js";

const TOPICS = Object.entries(HELP_TOPICS).map(([value, { title }]) => ({ name: title, value }));
const KEYS = TOPICS.map(({ value }) => ({ name: value, value }));

export const help = command({
  name: "help",
  options: { topic: { suggest: async () => TOPICS } },
  run: (context, given) => context.act(page("help", match(given.topic ?? "basics", "topic", TOPICS, KEYS))),
});
