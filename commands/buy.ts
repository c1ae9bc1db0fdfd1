import { itemOption } from "../src/chat/candidates.js";
import { typedTurn } from "../src/chat/playing.js";
import type { SlashCommand } from "../src/chat/slash.js";
import { openShop } from "./shop.js";

const item = itemOption((scene) => [...openShop(scene).endless, ...openShop(scene).wares]);

export const buy: SlashCommand = {
  name: "buy",
  options: [item, { name: "amount", type: "integer" }],
  run: (context, given) =>
    typedTurn(
      context,
      (scene) => ({ verb: "buy", item: item.read(scene, given), amount: given.number("amount") ?? 1 }),
      { view: "shop" },
    ),
};
