import type { SlashCommand } from "../src/chat/slash.js";
import { page } from "../src/screens/actions.js";

export const replay: SlashCommand = { name: "replay", run: (context) => context.act(page("replay")) };
