import { typedTurn } from "../src/chat/playing.js";
import type { SlashCommand } from "../src/chat/slash.js";

export const guard: SlashCommand = { name: "guard", run: (context) => typedTurn(context, () => ({ verb: "guard" })) };
