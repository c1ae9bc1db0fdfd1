import { typedView } from "../src/chat/playing.js";
import { command } from "../src/chat/slash.js";

export const quit = command({ name: "quit", run: (context) => typedView(context, "quit") });
