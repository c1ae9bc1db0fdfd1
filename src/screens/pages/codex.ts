import { chunk, range } from "es-toolkit";
import { type Content, lookUp, speciesOf } from "../../engine/content.js";
import { MAX_TIER } from "../../engine/start.js";
import { type Career, isUnlocked, progressOf, unlocksOf, winKey } from "../../game/career.js";
import { type CodexEntry, codexOf, countMet, entriesOn, SHELVES, type Shelf } from "../../game/codex.js";
import type { Language } from "../../locales/language.js";
import { buttons, type GameScreen, menus, page } from "../actions.js";
import { heading, lines, small } from "../text.js";
import { behaviourText } from "../words/behaviours.js";
import { strideText, tacticText } from "../words/creatures.js";
import { nameAt, nameOf, personName } from "../words/names.js";
import { twistLine } from "../words/rules.js";
import { commas, dotted } from "../words/series.js";
import { deedText, unlockName } from "../words/unlocks.js";

export const CODEX_SECTIONS = ["wins", ...SHELVES, "story", "unlocks", "tiers"] as const;
export type CodexSection = (typeof CODEX_SECTIONS)[number];

const LINES_A_PAGE = 12;
const FRAGMENTS_A_PAGE = 3;

export interface CodexView {
  language: Language;
  content: Content;
  career: Career;
  /** It is being read aloud, so a grid or an emoji is noise. */
  textMode: boolean;
}

/** A section's own line, and its entries a page at a time. */
interface Body {
  note: string;
  pages: string[][];
}

export function codexShare(content: Content, { known }: Career): number {
  const entries = codexOf(content);
  return Math.floor((100 * countMet(entries, known)) / entries.length);
}

function ruleOf({ language, content }: CodexView, shelf: Shelf, { id, ref }: CodexEntry): string {
  if (shelf === "events") return language.lookUp(`${ref}.rule`);
  if (shelf === "relics") return behaviourText(language, lookUp(content.relics, id));
  if (shelf === "people") {
    const { companion } = lookUp(content.people, id);
    return commas(language, [language.lookUp(`${ref}.title`), companion && tacticText(language, companion.tactic)]);
  }
  const species = speciesOf(content, id);
  const boss = content.bosses.find((other) => other === species);
  const moves = boss?.pattern.map((attack) => nameAt(language, attack.ref).text);
  const rules = commas(language, [
    moves && language.t("codex.boss", { moves: language.list(moves), phases: boss?.phases?.length ?? 0 }),
    strideText(language, species),
    behaviourText(language, species),
  ]);
  return rules || language.t("codex.plain");
}

function shelfBody(view: CodexView, shelf: Shelf): Body {
  const { language, content, career, textMode } = view;
  const all = entriesOn(content, shelf);
  const met = all.filter(({ ref }) => career.known.includes(ref));
  const entries = met.map((entry) => {
    const name = shelf === "people" ? personName(language, entry.id) : nameAt(language, entry.ref);
    return (textMode ? "" : `${entry.emoji} `) + language.t("codex.entry", { name, rule: ruleOf(view, shelf, entry) });
  });
  return {
    note: language.t(`codex.met.${shelf}`, { met: met.length, all: all.length }),
    pages: chunk(entries, LINES_A_PAGE),
  };
}

function winsBody({ language, content, career, textMode }: CodexView): Body {
  const tiers = range(1, MAX_TIER + 1);
  const roles = [...content.roles.keys()].map((id) => ({
    role: nameOf(language, "role", id),
    won: tiers.filter((tier) => career.known.includes(winKey(id, tier))),
  }));
  const counts = SHELVES.map((shelf) => {
    const refs = entriesOn(content, shelf).map(({ ref }) => ref);
    return language.t("codex.count", {
      shelf: language.t(`codex.section.${shelf}`),
      met: countMet(refs, career.known),
      all: refs.length,
    });
  });
  const winners = roles.filter(({ won }) => won.length > 0);
  const cells = (mark: (tier: number) => string | number): string => tiers.map(mark).join("");
  const grid = textMode
    ? winners.map(({ role, won }) =>
        language.t("codex.wins.role", { role, count: won.length, tiers: language.list(won.map(String)) }),
      )
    : [
        "```",
        cells((tier) => tier % 10),
        ...roles.map(({ role, won }) => `${cells((tier) => (won.includes(tier) ? "■" : "·"))} ${role.text}`),
        "```",
      ];
  return {
    note: language.t("codex.share", { share: codexShare(content, career) }),
    pages: [[small(dotted(...counts)), language.t("codex.wins", { count: winners.length }), ...grid]],
  };
}

function storyBody({ language, content, career }: CodexView): Body {
  const { fragments } = content.story;
  const found = fragments.filter(({ ref }) => career.known.includes(ref));
  const entries = found.map(({ ref }) => lines(`**${nameAt(language, ref).text}**`, language.lookUp(`${ref}.text`)));
  return {
    note: language.t("codex.met.story", { met: found.length, all: fragments.length }),
    pages: chunk(entries, FRAGMENTS_A_PAGE),
  };
}

function unlocksBody({ language, content, career }: CodexView): Body {
  const all = unlocksOf(content).map((unlock) => ({
    open: isUnlocked(unlock, career, content),
    thing: unlockName(language, unlock.ref),
    deed: deedText(language, unlock.deed, progressOf(unlock.deed, career, content)),
  }));
  const open = all.filter((unlock) => unlock.open);
  const entries = [
    ...all.filter((unlock) => !unlock.open).map(({ thing, deed }) => language.t("codex.locked", { thing, deed })),
    ...open.map(({ thing }) => small(language.t("codex.unlocked", { thing }))),
  ];
  return {
    note: language.t("codex.met.unlocks", { met: open.length, all: all.length }),
    pages: chunk(entries, LINES_A_PAGE),
  };
}

function tiersBody({ language, content }: CodexView): Body {
  const { hp, damage } = content.tuning.tier;
  const rules = content.tierTwists.map((id, index) =>
    language.t("codex.tier", { tier: index + 2, rule: twistLine(language, content, id) }),
  );
  return {
    note: language.t("codex.tiers", { hp: Math.round(hp * 100), damage: Math.round(damage * 100) }),
    pages: [rules],
  };
}

function bodyOf(view: CodexView, section: CodexSection): Body {
  if (section === "wins") return winsBody(view);
  if (section === "story") return storyBody(view);
  if (section === "unlocks") return unlocksBody(view);
  return section === "tiers" ? tiersBody(view) : shelfBody(view, section);
}

export function codexScreen(view: CodexView, section: CodexSection, asked: number): GameScreen {
  const { language } = view;
  const { note, pages } = bodyOf(view, section);
  const number = Math.min(asked, Math.max(0, pages.length - 1));
  const text = lines(
    heading(section === "wins" ? language.t("codex.title") : language.t(`codex.section.${section}`)),
    note,
    ...(pages[number] ?? []),
    pages.length > 1 && small(language.t("codex.page", { page: number + 1, pages: pages.length })),
  );
  const others = CODEX_SECTIONS.filter((other) => other !== section).map((other) => ({
    action: page("codex", other),
    label: language.t(`codex.section.${other}`),
  }));
  const rows = [
    ...buttons(
      number > 0 && { action: page("codex", section, number - 1), label: language.t("page.leaderboard.previous") },
      number + 1 < pages.length && {
        action: page("codex", section, number + 1),
        label: language.t("page.leaderboard.next"),
      },
    ),
    ...menus(language, language.t("codex.sections"), others),
  ];
  return { tone: "gold", text, rows };
}
