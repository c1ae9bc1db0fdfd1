import { type Content, twistsOfTier } from "../../engine/content.js";
import { activeCharacter } from "../../game/roster.js";
import type { Profile } from "../../game/store.js";
import type { Language } from "../../locales/language.js";
import { buttons, type GameScreen, menus, page } from "../actions.js";
import { ICONS } from "../symbols.js";
import { heading, lines, small } from "../text.js";
import { characterWords } from "../words/identity.js";
import { nameOf } from "../words/names.js";
import { twistRules } from "../words/rules.js";
import { hasKitChoice, kitLine } from "./kit.js";
import { quickStart } from "./notices.js";

function tierText(language: Language, tier: number, content: Content): string {
  const added = twistsOfTier(content, tier).slice(tier - 2);
  return twistRules(language, content, added);
}

export function homeScreen(
  language: Language,
  profile: Profile,
  content: Content,
  inServer: boolean,
  note?: string,
): GameScreen {
  const character = activeCharacter(profile);
  const playingDaily = profile.memberships.some(({ slot }) => slot === "daily");
  const text = lines(
    heading(language.t("page.home.title")),
    note,
    character ? language.t("page.home.hero", characterWords(language, character)) : language.t("page.home.pitch"),
    character?.heirloom && language.t("page.home.heirloom", { item: nameOf(language, "item", character.heirloom) }),
    kitLine(language, profile, content),
    small(character ? language.t("page.home.saved") : language.t("page.home.newcomer")),
  );
  const tiers = Array.from({ length: profile.tier - 1 }, (_, index) => index + 2);
  const rows = [
    ...buttons(
      quickStart(language),
      {
        action: page("create"),
        label: profile.draft ? language.t("page.home.finish-character") : language.t("page.link.create"),
        emoji: "🎲",
      },
      hasKitChoice(profile, content) && { action: page("kit"), label: language.t("page.link.kit"), emoji: "🎒" },
    ),
    ...buttons(
      {
        action: page("daily"),
        label: playingDaily ? language.t("page.home.resume-daily") : language.t("page.link.daily"),
        emoji: ICONS.daily,
      },
      inServer && { action: page("siege"), label: language.t("page.link.siege"), emoji: "📯" },
      character && { action: page("characters"), label: language.t("page.link.characters") },
      { action: page("help"), label: language.t("page.link.help") },
      { action: page("settings"), label: language.t("page.link.settings") },
    ),
    ...menus(
      language,
      language.t("page.home.tiers"),
      tiers.map((tier) => ({
        action: page("start", tier),
        label: language.t("page.home.tier", { tier }),
        description: tierText(language, tier, content),
      })),
    ),
    ...menus(
      language,
      language.t("page.home.more"),
      character
        ? [
            { action: page("leaderboard"), label: language.t("page.link.leaderboard"), emoji: "🥇" },
            inServer && { action: page("challenges"), label: language.t("page.link.challenges"), emoji: "🏁" },
            { action: page("codex"), label: language.t("page.link.codex"), emoji: "📖" },
            { action: page("profile"), label: language.t("page.link.profile"), emoji: "🪪" },
            { action: page("achievements"), label: language.t("page.link.achievements"), emoji: ICONS.trophy },
            { action: page("replay"), label: language.t("page.link.replays"), emoji: "🎞️" },
            { action: page("dungeons"), label: language.t("page.link.dungeons"), emoji: "🗺️" },
          ]
        : [],
    ),
  ];
  return { tone: "calm", text, rows };
}
