import type { SlashCommand } from "../src/chat/slash.js";
import { page } from "../src/screens/actions.js";

export const daily: SlashCommand = { name: "daily", run: (context) => context.act(page("daily")) };
