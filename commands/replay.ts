import { command } from "../src/chat/slash.js";
import { page } from "../src/screens/actions.js";

export const replay = command({ name: "replay", run: (context) => context.act(page("replay")) });
