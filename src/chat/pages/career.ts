import type { Card } from "../../game/profiles.js";
import { refuse } from "../../game/refused.js";
import { page } from "../../screens/actions.js";
import { CODEX_SECTIONS, codexScreen } from "../../screens/pages/codex.js";
import { kitScreen } from "../../screens/pages/kit.js";
import { cardOf, ownControls } from "../../screens/pages/profile.js";
import { lines, small } from "../../screens/text.js";
import { type Context, forServer, privately } from "../context.js";
import { type Page, wholeNumber } from "./page.js";

const LAST_PAGE = 100;

async function cardFor({ game, caller, masks, rules }: Context, playerId: string): Promise<Card> {
  if (rules.banned.has(playerId)) refuse({ why: "no-profile" });
  const card = await game.profiles.card(caller, playerId);
  return { ...card, character: card.character && masks.hero(playerId, card.character) };
}

const profile: Page = async (context, [playerId = context.caller.id]) => {
  const { game, caller, language } = context;
  const card = await cardFor(context, playerId);
  const screen = cardOf(language, card, game.content, false);
  if (playerId !== caller.id) return { screen, place: "private" };
  const rows = ownControls(
    language,
    card,
    await game.profiles.titles(caller),
    caller.guildId !== null && !caller.alone,
  );
  const text = lines(screen.text, card.hidden && small(language.t("profile.hidden")));
  return privately(context, { ...screen, text, rows }, page("profile"));
};

export const CAREER_PAGES = {
  profile,
  async title(context, [title = null]) {
    await context.game.profiles.wear(context.caller, title);
    return profile(context, []);
  },
  async "hide-profile"(context, [hide]) {
    await context.game.profiles.hide(context.caller, Boolean(hide));
    return profile(context, []);
  },
  async "own-card"(context) {
    const { game, caller, language } = context;
    return { screen: cardOf(language, await cardFor(context, caller.id), game.content, true), place: "private" };
  },
  async "show-off"(pressed) {
    const context = forServer(pressed);
    const { game, caller, language } = context;
    return { screen: cardOf(language, await cardFor(context, caller.id), game.content, true), place: "public" };
  },
  async codex(context, [asked, number]) {
    const { game, caller, language } = context;
    const section = CODEX_SECTIONS.find((known) => known === asked) ?? "wins";
    const { textMode } = await game.accounts.profile(caller);
    const view = { language, content: game.content, career: await game.profiles.career(caller.id), textMode };
    const pageNumber = wholeNumber(number, LAST_PAGE);
    return privately(context, codexScreen(view, section, pageNumber), page("codex", section, pageNumber));
  },
  async kit(context, [what, choice = null]) {
    const { game, caller, language } = context;
    if (what === "kit") await game.profiles.chooseKit(caller, choice);
    if (what === "alternative") await game.profiles.chooseAlternative(caller, Boolean(choice));
    return privately(context, kitScreen(language, await game.accounts.profile(caller), game.content), page("kit"));
  },
} satisfies Record<string, Page>;
