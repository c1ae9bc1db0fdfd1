import type { SlashCommand } from "../src/chat/slash.js";
import { page } from "../src/screens/actions.js";

export const settings: SlashCommand = { name: "settings", run: (context) => context.act(page("settings")) };
