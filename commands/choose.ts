import type { Context } from "../src/chat/context.js";
import { match } from "../src/chat/matching.js";
import { offers } from "../src/chat/offers.js";
import { command } from "../src/chat/slash.js";

export const choose = command({
  name: "choose",
  options: { option: { required: true, suggest: async (context: Context) => (await offers(context)).open } },
  async run(context, given) {
    const { open, closed } = await offers(context);
    return context.act(match(given.option, "option", open, closed));
  },
});
