import { refuse } from "../../game/refused.js";
import { inGroup } from "../../game/services.js";
import { page } from "../../screens/actions.js";
import { HELP_TOPICS, helpScreen } from "../../screens/pages/help.js";
import { notice } from "../../screens/pages/notices.js";
import { eraseScreen, PREFERENCES, SERVER_RULES, settingsScreen } from "../../screens/pages/settings.js";
import { type Context, privately, type Shown } from "../context.js";
import type { Page } from "./page.js";

async function settings(context: Context): Promise<Shown> {
  const { game, caller } = context;
  const screen = settingsScreen(
    context.language,
    await game.accounts.profile(caller),
    inGroup(caller) ? null : await game.accounts.server(caller),
    caller.manager,
  );
  return privately(context, screen, page("settings"));
}

export const ACCOUNT_PAGES = {
  settings,
  async prefer(context, [key, to]) {
    await context.game.accounts.prefer(
      context.caller,
      PREFERENCES.find((known) => known === key) ?? refuse({ why: "unknown-control" }),
      to === "on",
    );
    return settings(context);
  },
  async rule(context, [key, to]) {
    await context.game.accounts.rule(
      context.caller,
      SERVER_RULES.find((known) => known === key) ?? refuse({ why: "unknown-control" }),
      to === "on",
    );
    return settings(context);
  },
  async help(context, [key]) {
    const topic = HELP_TOPICS.find((known) => known === key) ?? "basics";
    return privately(
      context,
      helpScreen(context.language, topic, context.game.content, context.links),
      page("help", topic),
    );
  },
  async erase(context, [sure]) {
    if (!sure) return privately(context, eraseScreen(context.language), page("erase"));
    await context.game.privacy.erase(context.caller);
    return privately(context, notice(context.language, "erased"));
  },
} satisfies Record<string, Page>;
