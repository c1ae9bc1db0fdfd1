import { complain } from "../src/chat/context.js";
import { typedView } from "../src/chat/playing.js";
import { command } from "../src/chat/slash.js";
import { type Shop, shopHere } from "../src/engine/trade.js";
import type { Scene } from "../src/screens/run/scene.js";

export function openShop({ world }: Scene): Shop {
  return world.fight ? complain({ why: "in-fight" }) : (shopHere(world) ?? complain({ why: "no-shop" }));
}

export const shop = command({
  name: "shop",
  run: (context) => typedView(context, "shop", (scene) => openShop(scene).keeper ?? undefined),
});
