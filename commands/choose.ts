import { type Context, inOtherLanguages } from "../src/chat/context.js";
import { match, withAliases } from "../src/chat/matching.js";
import { offers } from "../src/chat/offers.js";
import { command } from "../src/chat/slash.js";

export const choose = command({
  name: "choose",
  options: { option: { required: true, suggest: async (context: Context) => (await offers(context)).open } },
  async run(context, given) {
    const own = await offers(context);
    const others = await Promise.all(inOtherLanguages(context).map(offers));
    const named = (which: "open" | "closed") =>
      withAliases(
        own[which],
        others.map((each) => each[which]),
      );
    return context.act(match(given.option, "option", named("open"), named("closed")));
  },
});
