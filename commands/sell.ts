import { itemOption } from "../src/chat/candidates.js";
import { typedTurn } from "../src/chat/playing.js";
import type { SlashCommand } from "../src/chat/slash.js";
import { openShop } from "./shop.js";

const item = itemOption((scene) => {
  // Away from a shop, that is the thing to say, whatever was named.
  openShop(scene);
  return scene.hero.pack;
});

export const sell: SlashCommand = {
  name: "sell",
  options: [item, { name: "amount", type: "integer" }],
  run: (context, given) =>
    typedTurn(
      context,
      (scene) => ({ verb: "sell", item: item.read(scene, given), amount: given.number("amount") ?? 1 }),
      { view: "shop" },
    ),
};
