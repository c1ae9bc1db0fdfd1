import { typedView } from "../src/chat/playing.js";
import { command } from "../src/chat/slash.js";

export const map = command({ name: "map", run: (context) => typedView(context, "map") });
