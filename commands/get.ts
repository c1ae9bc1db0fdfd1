import { itemOption } from "../src/chat/candidates.js";
import { typedTurn } from "../src/chat/playing.js";
import { command } from "../src/chat/slash.js";

const item = itemOption(({ lyingHere }) => lyingHere);

export const get = command({
  name: "get",
  options: { item },
  run: (context, given) => typedTurn(context, (here) => ({ verb: "get", item: item.read(here, given.item) })),
});
