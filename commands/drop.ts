import { itemOption } from "../src/chat/candidates.js";
import { typedTurn } from "../src/chat/playing.js";
import { command } from "../src/chat/slash.js";

const item = itemOption(({ carried }) => carried);

export const drop = command({
  name: "drop",
  options: { item },
  run: (context, given) => typedTurn(context, (here) => ({ verb: "drop", item: item.read(here, given.item) })),
});
