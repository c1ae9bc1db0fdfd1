import type { SlashCommand } from "../src/chat/slash.js";
import { page } from "../src/screens/actions.js";

export const achievements: SlashCommand = { name: "achievements", run: (context) => context.act(page("achievements")) };
