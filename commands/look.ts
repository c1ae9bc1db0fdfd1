import { typedView } from "../src/chat/playing.js";
import type { SlashCommand } from "../src/chat/slash.js";

export const look: SlashCommand = { name: "look", run: (context) => typedView(context, "look") };
