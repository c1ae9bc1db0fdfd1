import { itemOption, seatOf } from "../src/chat/candidates.js";
import { typedTurn } from "../src/chat/playing.js";
import type { SlashCommand } from "../src/chat/slash.js";

const item = itemOption(({ hero }) => hero.pack);

export const give: SlashCommand = {
  name: "give",
  options: [item, { name: "user", type: "user", required: true }, { name: "amount", type: "integer" }],
  run: (context, given) =>
    typedTurn(context, (scene, seated) => ({
      verb: "give",
      item: item.read(scene, given),
      to: seatOf(seated, given),
      amount: given.number("amount") ?? 1,
    })),
};
