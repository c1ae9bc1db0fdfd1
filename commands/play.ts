import type { SlashCommand } from "../src/chat/slash.js";
import { page } from "../src/screens/actions.js";

export const play: SlashCommand = { name: "play", run: (context) => context.act(page("play")) };
