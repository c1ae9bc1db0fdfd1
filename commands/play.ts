import { command } from "../src/chat/slash.js";
import { page } from "../src/screens/actions.js";

export const play = command({ name: "play", run: (context) => context.act(page("play")) });
