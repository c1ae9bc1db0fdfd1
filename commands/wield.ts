import { itemOption } from "../src/chat/candidates.js";
import { typedTurn } from "../src/chat/playing.js";
import { command } from "../src/chat/slash.js";

const item = itemOption(({ equipment }) => equipment);

export const wield = command({
  name: "wield",
  options: { item },
  run: (context, given) => typedTurn(context, (here) => ({ verb: "wield", item: item.read(here, given.item) })),
});
