import { typedView } from "../src/chat/playing.js";
import type { SlashCommand } from "../src/chat/slash.js";

export const status: SlashCommand = { name: "status", run: (context) => typedView(context, "status") };
