import { typedView } from "../src/chat/playing.js";
import { command } from "../src/chat/slash.js";

export const status = command({ name: "status", run: (context) => typedView(context, "status") });
