import { itemOption } from "../src/chat/candidates.js";
import { typedTurn } from "../src/chat/playing.js";
import { command } from "../src/chat/slash.js";
import { openShop } from "./shop.js";

const item = itemOption((scene) => {
  // Away from a shop, that is the thing to say, whatever was named.
  openShop(scene);
  return scene.hero.pack;
});

export const sell = command({
  name: "sell",
  options: { item, amount: { type: "integer" } },
  run: (context, given) =>
    typedTurn(context, (scene) => ({ verb: "sell", item: item.read(scene, given.item), amount: given.amount ?? 1 }), {
      view: "shop",
    }),
});
