import { typedView } from "../src/chat/playing.js";
import type { SlashCommand } from "../src/chat/slash.js";

export const map: SlashCommand = { name: "map", run: (context) => typedView(context, "map") };
