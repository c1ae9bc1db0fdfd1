import { command } from "../src/chat/slash.js";
import { page } from "../src/screens/actions.js";

export const settings = command({ name: "settings", run: (context) => context.act(page("settings")) });
