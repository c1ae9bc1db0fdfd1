import { typedView } from "../src/chat/playing.js";
import type { SlashCommand } from "../src/chat/slash.js";

export const quit: SlashCommand = { name: "quit", run: (context) => typedView(context, "quit") };
