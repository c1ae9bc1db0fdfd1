import { refuse } from "../../game/refused.js";
import { inGroup } from "../../game/services.js";
import { LANGUAGE_TAGS } from "../../locales/language.js";
import { page } from "../../screens/actions.js";
import { HELP_TOPICS, helpScreen } from "../../screens/pages/help.js";
import { notice } from "../../screens/pages/notices.js";
import { eraseScreen, PREFERENCES, SERVER_RULES, settingsScreen } from "../../screens/pages/settings.js";
import { type Context, privately, type Shown, withChoice } from "../context.js";
import type { Page } from "./page.js";

async function settings(context: Context): Promise<Shown> {
  const { game, caller } = context;
  const screen = settingsScreen(context.language, {
    profile: await game.accounts.profile(caller),
    server: inGroup(caller) ? null : await game.accounts.server(caller),
    serverLanguage: await context.readers.server(caller, await game.managing.rules(caller, true)),
    manager: caller.manager,
    alone: caller.alone ?? false,
  });
  return privately(context, screen, page("settings"));
}

/** No tag means following the platform. */
function languageIn(tag: string | undefined): string | null {
  if (tag === undefined) return null;
  return LANGUAGE_TAGS.includes(tag) ? tag : refuse({ why: "unknown-control" });
}

export const ACCOUNT_PAGES = {
  settings,
  async prefer(context, [key, to]) {
    if (key === "language") {
      await context.game.accounts.chooseLanguage(context.caller, languageIn(to));
      return settings(await withChoice(context, languageIn(to)));
    }
    await context.game.accounts.prefer(
      context.caller,
      PREFERENCES.find((known) => known === key) ?? refuse({ why: "unknown-control" }),
      to === "on",
    );
    return settings(context);
  },
  async rule(context, [key, to]) {
    if (key === "language") {
      await context.game.managing.chooseLanguage(context.caller, languageIn(to));
      return settings(context);
    }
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
    context.readers.forget(context.caller.id);
    return privately(context, notice(context.language, "erased"));
  },
} satisfies Record<string, Page>;
