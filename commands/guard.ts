import { typedTurn } from "../src/chat/playing.js";
import { command } from "../src/chat/slash.js";

export const guard = command({ name: "guard", run: (context) => typedTurn(context, () => ({ verb: "guard" })) });
