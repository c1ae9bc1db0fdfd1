import { itemOption } from "../src/chat/candidates.js";
import { typedTurn } from "../src/chat/playing.js";
import { command } from "../src/chat/slash.js";
import { openShop } from "./shop.js";

const item = itemOption((scene) => [...openShop(scene).endless, ...openShop(scene).wares]);

export const buy = command({
  name: "buy",
  options: { item, amount: { type: "integer" } },
  run: (context, given) =>
    typedTurn(context, (scene) => ({ verb: "buy", item: item.read(scene, given.item), amount: given.amount ?? 1 }), {
      view: "shop",
    }),
});
