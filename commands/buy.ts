import { itemOption } from "../src/chat/candidates.js";
import { typedTurn } from "../src/chat/playing.js";
import { command } from "../src/chat/slash.js";
import { shelfNames } from "../src/screens/floor/shelf.js";

const item = itemOption(
  (situation) => situation.shop().stock,
  ({ scene }) => shelfNames(scene),
);

export const buy = command({
  name: "buy",
  options: { item, amount: { type: "integer" } },
  run: (context, given) =>
    typedTurn(
      context,
      (here) => {
        const id = item.read(here, given.item);
        const onShelf = shelfNames(here.scene).some(({ value }) => value === id);
        return onShelf ? { verb: "purchase", prize: id } : { verb: "buy", item: id, amount: given.amount ?? 1 };
      },
      { view: "shop" },
    ),
});
