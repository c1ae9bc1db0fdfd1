import { itemOption } from "../src/chat/candidates.js";
import { typedTurn } from "../src/chat/playing.js";
import { command } from "../src/chat/slash.js";

const item = itemOption(({ carried }) => carried);

export const give = command({
  name: "give",
  options: { item, user: { type: "user", required: true }, amount: { type: "integer" } },
  run: (context, given) =>
    typedTurn(context, (here) => ({
      verb: "give",
      item: item.read(here, given.item),
      to: here.situation.seatOf(given.user.userId),
      amount: given.amount ?? 1,
    })),
});
