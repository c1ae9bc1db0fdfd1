import { command } from "../src/chat/slash.js";
import { page } from "../src/screens/actions.js";

export const siege = command({ name: "siege", run: (context) => context.act(page("siege")) });
