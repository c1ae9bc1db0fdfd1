import { typedTurn } from "../src/chat/playing.js";
import { command } from "../src/chat/slash.js";
import { DRINK } from "../src/game/orders.js";

export const drink = command({
  name: "drink",
  run: (context) => typedTurn(context, () => DRINK),
});
