import { command } from "../src/chat/slash.js";
import { page } from "../src/screens/actions.js";

export const achievements = command({ name: "achievements", run: (context) => context.act(page("achievements")) });
