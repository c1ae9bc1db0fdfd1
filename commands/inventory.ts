import { typedView } from "../src/chat/playing.js";
import type { SlashCommand } from "../src/chat/slash.js";

export const inventory: SlashCommand = { name: "inventory", run: (context) => typedView(context, "pack") };
