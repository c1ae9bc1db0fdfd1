import { itemOption } from "../src/chat/candidates.js";
import { typedTurn } from "../src/chat/playing.js";
import { command } from "../src/chat/slash.js";

const item = itemOption((situation) => {
  // Away from a shop, that is the thing to say, whatever was named.
  situation.shop();
  return situation.carried;
});

export const sell = command({
  name: "sell",
  options: { item, amount: { type: "integer" } },
  run: (context, given) =>
    typedTurn(context, (here) => ({ verb: "sell", item: item.read(here, given.item), amount: given.amount ?? 1 }), {
      view: "shop",
    }),
});
