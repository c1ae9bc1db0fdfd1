import { itemOption } from "../src/chat/candidates.js";
import { typedTurn } from "../src/chat/playing.js";
import { command } from "../src/chat/slash.js";

const item = itemOption(({ world }) => world.room.items ?? []);

export const get = command({
  name: "get",
  options: { item },
  run: (context, given) => typedTurn(context, (scene) => ({ verb: "get", item: item.read(scene, given.item) })),
});
