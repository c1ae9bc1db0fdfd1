import { typedView } from "../src/chat/playing.js";
import { command } from "../src/chat/slash.js";

export const shop = command({
  name: "shop",
  run: (context) => typedView(context, "shop", ({ situation }) => situation.shop().keeper),
});
