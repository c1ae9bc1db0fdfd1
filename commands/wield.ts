import { itemOption } from "../src/chat/candidates.js";
import { typedTurn } from "../src/chat/playing.js";
import { command } from "../src/chat/slash.js";

const item = itemOption((scene) => scene.hero.pack.filter((id) => ["weapon", "armour"].includes(scene.item(id).kind)));

export const wield = command({
  name: "wield",
  options: { item },
  run: (context, given) => typedTurn(context, (scene) => ({ verb: "wield", item: item.read(scene, given.item) })),
});
