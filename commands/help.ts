import { inAnyLanguage } from "../src/chat/candidates.js";
import type { Context } from "../src/chat/context.js";
import { type Candidate, match } from "../src/chat/matching.js";
import { command } from "../src/chat/slash.js";
import { page } from "../src/screens/actions.js";
import { HELP_TOPICS, topicTitle } from "../src/screens/pages/help.js";

const KEYS = HELP_TOPICS.map((value) => ({ name: value, value }));

function titles({ language }: Context): Candidate[] {
  return HELP_TOPICS.map((value) => ({ name: topicTitle(language, value), value }));
}

export const help = command({
  name: "help",
  options: { topic: { suggest: (context: Context) => inAnyLanguage(context, titles) } },
  run: async (context, { topic = "basics" }) =>
    context.act(page("help", match(topic, "topic", await inAnyLanguage(context, titles), KEYS))),
});
