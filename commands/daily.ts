import { command } from "../src/chat/slash.js";
import { page } from "../src/screens/actions.js";

export const daily = command({ name: "daily", run: (context) => context.act(page("daily")) });
