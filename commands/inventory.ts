import { typedView } from "../src/chat/playing.js";
import { command } from "../src/chat/slash.js";

export const inventory = command({ name: "inventory", run: (context) => typedView(context, "pack") });
