import { match } from "../src/chat/matching.js";
import { offers } from "../src/chat/offers.js";
import type { SlashCommand } from "../src/chat/slash.js";

export const choose: SlashCommand = {
  name: "choose",
  options: [{ name: "option", required: true, suggest: offers }],
  run: async (context, given) => context.act(match(given.text("option") ?? "", "option", await offers(context))),
};
