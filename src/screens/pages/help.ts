import { uniq } from "es-toolkit";
import { DUNGEON_LIMITS } from "../../content/reader/limits.js";
import type { Content, Thing } from "../../engine/content.js";
import { MAX_PARTY } from "../../engine/party.js";
import { STATS } from "../../engine/sheet/character-sheet.js";
import type { Language } from "../../locales/language.js";
import { buttons, type GameScreen, menus, page } from "../actions.js";
import { ACTS } from "../acts.js";
import { FLOOR_SIGNS } from "../floor/signs.js";
import { ARENA_SIGNS, HINT_SIGNS, ICONS, MAZE_SIGNS, type Sign } from "../symbols.js";
import { heading, lines, small } from "../text.js";
import { generalRule } from "../words/behaviours.js";
import { COMMAND_GROUPS } from "../words/commands.js";
import { statName } from "../words/identity.js";
import { allyName, nameAt } from "../words/names.js";
import { roleLine } from "./sheet.js";

export const HELP_TOPICS = [
  "basics",
  "floors",
  "fights",
  "effects",
  "characters",
  "builds",
  "items",
  "together",
  "symbols",
  "commands",
  "dungeons",
] as const;
export type HelpTopic = (typeof HELP_TOPICS)[number];

function signs(language: Language, list: readonly Sign[]): string {
  return list.map(({ emoji, meaning }) => `${emoji} ${meaning(language)}`).join(" · ");
}

function symbolsText(language: Language, content: Content): string {
  const enemies = [...content.species.values(), ...content.bosses];
  const passing = [...content.terrain.values(), ...content.statuses.values(), ...content.elites.values()].map(
    ({ emoji, ref }) => ({
      emoji,
      meaning: () => nameAt(language, ref).text,
    }),
  );
  const friends = new Map<string, { emoji: string }>([...content.people, ...content.allies]);
  return language.t("page.help.symbols.text", {
    heroes: uniq([...[...content.roles.values()].map(({ symbol }) => symbol), ...content.heroSymbols]).join(" "),
    walls: ACTS.map(({ rock }) => rock).join(" "),
    floors: signs(language, [...Object.values(MAZE_SIGNS), ...FLOOR_SIGNS]),
    events: uniq([...content.events.values()].map(({ emoji }) => emoji)).join(""),
    hints: signs(language, Object.values(HINT_SIGNS)),
    fights: signs(language, [...Object.values(ARENA_SIGNS), ...passing]),
    ward: ICONS.ward,
    potion: ICONS.potion,
    enemies: enemies.map(({ emoji, ref }) => `${emoji} ${nameAt(language, ref).text}`).join(" · "),
    spare: content.spareSymbols.join(""),
    friends: [...friends].map(([id, { emoji }]) => `${emoji} ${allyName(language, id).text}`).join(" · "),
  });
}

function effectsText(language: Language, { terrain, statuses, tuning }: Content): string {
  const listed = (things: Iterable<Thing>): string =>
    lines(
      ...[...things].map((thing) =>
        language.t("run.entry", {
          name: `${thing.emoji} **${nameAt(language, thing.ref).text}**`,
          text: generalRule(language, thing),
        }),
      ),
    );
  const words = { terrain: listed(terrain.values()), statuses: listed(statuses.values()), share: tuning.hazardShare };
  return language.t("page.help.effects.text", words);
}

function buildsText(language: Language, { relics }: Content): string {
  const builds = uniq([...relics.values()].map(({ build }) => build)).map((build) =>
    language.t("run.entry", {
      name: `**${nameAt(language, `build.${build}`).text}**`,
      text: language.lookUp(`build.${build}.plays`),
    }),
  );
  return language.t("page.help.builds.text", { builds: lines(...builds) });
}

const BODIES: Record<HelpTopic, (language: Language, content: Content) => string> = {
  basics: (language) => language.t("page.help.basics.text"),
  floors: (language) => language.t("page.help.floors.text"),
  fights: (language, { tuning }) =>
    language.t("page.help.fights.text", { daring: tuning.daring, round: tuning.aimRound }),
  effects: effectsText,
  builds: buildsText,
  characters: (language, content) =>
    lines(
      STATS.map((stat) =>
        language.t("page.help.characters.stat", {
          stat: statName(language, stat),
          does: language.t(`stat.${stat}.does`),
        }),
      ).join(". "),
      ...[...content.roles.keys()].map((id) => roleLine(language, id, content)),
      small(language.t("page.help.characters.note")),
    ),
  items: (language, { tuning }) => language.t("page.help.items.text", { potions: tuning.potionCap }),
  together: (language) => language.t("page.help.together.text", { most: MAX_PARTY }),
  symbols: symbolsText,
  commands: (language) =>
    lines(
      ...COMMAND_GROUPS.map(
        ({ group, names }) =>
          `**${language.t(`page.help.commands.group.${group}`)}** ${names.map((name) => `\`/${name}\``).join(" ")}`,
      ),
      language.t("page.help.commands.note"),
    ),
  dungeons: (language) => language.t("page.help.dungeons.text", { floors: DUNGEON_LIMITS.floors }),
};

export function topicTitle(language: Language, topic: HelpTopic): string {
  return language.t(`page.help.${topic}.title`);
}

/** The host's own pages. */
export interface HelpLinks {
  supportUrl?: string | undefined;
  privacyUrl?: string | undefined;
}

export function helpScreen(
  language: Language,
  topic: HelpTopic,
  content: Content,
  { supportUrl: url, privacyUrl }: HelpLinks,
): GameScreen {
  const report = url ? language.t("page.help.report-at", { url }) : language.t("page.help.report-to-managers");
  const text = lines(
    heading(topicTitle(language, topic)),
    BODIES[topic](language, content),
    small(`${report} · ${language.t("page.help.footer")}`),
    privacyUrl && small(language.t("page.help.privacy-policy", { url: privacyUrl })),
  );
  const others = HELP_TOPICS.filter((other) => other !== topic);
  const rows = [
    ...buttons({ action: page("play"), label: language.t("page.link.play"), emoji: "⚔️", look: "primary" }),
    ...menus(
      language,
      language.t("page.help.others"),
      others.map((other) => ({ action: page("help", other), label: topicTitle(language, other) })),
    ),
  ];
  return { tone: "calm", text, rows };
}
