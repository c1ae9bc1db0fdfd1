import { itemOption } from "../src/chat/candidates.js";
import { typedTurn } from "../src/chat/playing.js";
import { command } from "../src/chat/slash.js";

const item = itemOption((situation) => situation.shop().stock);

export const buy = command({
  name: "buy",
  options: { item, amount: { type: "integer" } },
  run: (context, given) =>
    typedTurn(context, (here) => ({ verb: "buy", item: item.read(here, given.item), amount: given.amount ?? 1 }), {
      view: "shop",
    }),
});
