import { typedTurn } from "../src/chat/playing.js";
import type { SlashCommand } from "../src/chat/slash.js";

export const flee: SlashCommand = { name: "flee", run: (context) => typedTurn(context, () => ({ verb: "flee" })) };
