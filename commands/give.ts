import { itemOption, seatOf } from "../src/chat/candidates.js";
import { typedTurn } from "../src/chat/playing.js";
import { command } from "../src/chat/slash.js";

const item = itemOption(({ hero }) => hero.pack);

export const give = command({
  name: "give",
  options: { item, user: { type: "user", required: true }, amount: { type: "integer" } },
  run: (context, given) =>
    typedTurn(context, (scene, seated) => ({
      verb: "give",
      item: item.read(scene, given.item),
      to: seatOf(seated, given.user),
      amount: given.amount ?? 1,
    })),
});
