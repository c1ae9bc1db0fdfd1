import { typedTurn } from "../src/chat/playing.js";
import { command } from "../src/chat/slash.js";

export const flee = command({ name: "flee", run: (context) => typedTurn(context, () => ({ verb: "flee" })) });
