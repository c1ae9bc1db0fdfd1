import { itemOption } from "../src/chat/candidates.js";
import { typedTurn } from "../src/chat/playing.js";
import { command } from "../src/chat/slash.js";

const item = itemOption((scene) => scene.hero.pack.filter((id) => scene.item(id).use));

export const use = command({
  name: "use",
  options: { item },
  run: (context, given) => typedTurn(context, (scene) => ({ verb: "use", item: item.read(scene, given.item) })),
});
