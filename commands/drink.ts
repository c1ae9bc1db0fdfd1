import { typedTurn } from "../src/chat/playing.js";
import type { SlashCommand } from "../src/chat/slash.js";
import { POTION } from "../src/engine/pack.js";

export const drink: SlashCommand = {
  name: "drink",
  run: (context) => typedTurn(context, () => ({ verb: "use", item: POTION })),
};
