import { command } from "../src/chat/slash.js";
import { page } from "../src/screens/actions.js";

export const profile = command({
  name: "profile",
  options: { user: { type: "user" } },
  run: (context, { user }) => context.act(user ? page("profile", user.userId) : page("profile")),
});
