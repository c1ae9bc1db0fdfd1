import { typedView } from "../src/chat/playing.js";
import { command } from "../src/chat/slash.js";

export const look = command({ name: "look", run: (context) => typedView(context, "look") });
