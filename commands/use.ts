import { itemOption } from "../src/chat/candidates.js";
import { typedTurn } from "../src/chat/playing.js";
import { command } from "../src/chat/slash.js";

const item = itemOption(({ usable }) => usable);

export const use = command({
  name: "use",
  options: { item },
  run: (context, given) => typedTurn(context, (here) => ({ verb: "use", item: item.read(here, given.item) })),
});
