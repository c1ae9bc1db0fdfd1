import { page } from "../../screens/actions.js";
import { HELP_TOPICS, helpScreen } from "../../screens/pages/help.js";
import { NOTICES } from "../../screens/pages/notices.js";
import { eraseScreen, PREFERENCE_WORDS, RULE_WORDS, settingsScreen } from "../../screens/pages/settings.js";
import { type Context, complain, privately, type Shown } from "../context.js";
import { keyOf, type Page } from "./page.js";

async function settings(context: Context): Promise<Shown> {
  const { game, caller } = context;
  const screen = settingsScreen(
    await game.accounts.profile(caller),
    await game.accounts.server(caller),
    caller.manager,
  );
  return privately(context, screen, page("settings"));
}

export const ACCOUNT_PAGES = {
  settings,
  async prefer(context, [key, to]) {
    await context.game.accounts.prefer(
      context.caller,
      keyOf(PREFERENCE_WORDS, key) ?? complain({ why: "unknown-control" }),
      to === "on",
    );
    return settings(context);
  },
  async rule(context, [key, to]) {
    await context.game.accounts.rule(
      context.caller,
      keyOf(RULE_WORDS, key) ?? complain({ why: "unknown-control" }),
      to === "on",
    );
    return settings(context);
  },
  async help(context, [key]) {
    const topic = keyOf(HELP_TOPICS, key) ?? "basics";
    return privately(context, helpScreen(topic, context.game.content, context.supportUrl), page("help", topic));
  },
  async erase(context, [sure]) {
    if (!sure) return privately(context, eraseScreen(), page("erase"));
    await context.game.privacy.erase(context.caller);
    return privately(context, NOTICES.erased);
  },
} satisfies Record<string, Page>;
