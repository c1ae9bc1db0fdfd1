import { match } from "../src/chat/matching.js";
import { offers } from "../src/chat/offers.js";
import type { SlashCommand } from "../src/chat/slash.js";

export const choose: SlashCommand = {
  name: "choose",
  options: [{ name: "option", required: true, suggest: async (context) => (await offers(context)).open }],
  async run(context, given) {
    const { open, closed } = await offers(context);
    return context.act(match(given.text("option") ?? "", "option", open, closed));
  },
};
