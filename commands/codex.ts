import { command } from "../src/chat/slash.js";
import { page } from "../src/screens/actions.js";

export const codex = command({ name: "codex", run: (context) => context.act(page("codex")) });
