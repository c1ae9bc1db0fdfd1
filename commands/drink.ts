import { typedTurn } from "../src/chat/playing.js";
import { command } from "../src/chat/slash.js";
import { POTION } from "../src/engine/pack.js";

export const drink = command({
  name: "drink",
  run: (context) => typedTurn(context, () => ({ verb: "use", item: POTION })),
});
