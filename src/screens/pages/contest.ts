import { type Content, lookUp } from "../../engine/content.js";
import { CONTEST_HERO, type Course, type Draw, drafted, type Entrant } from "../../engine/contest.js";
import { maxHpAt } from "../../engine/sheet/character-sheet.js";
import { termsOf } from "../../game/modes.js";
import type { Language } from "../../locales/language.js";
import { type Action, buttons, type GameRow, type GameScreen, menus, page, viewOf } from "../actions.js";
import { heading, lines, small } from "../text.js";
import { roleText } from "../words/abilities.js";
import { behaviourText } from "../words/behaviours.js";
import { itemText } from "../words/gear.js";
import { nameAt, nameOf } from "../words/names.js";
import { twistLine } from "../words/rules.js";

/** The steps into a contest: a role, each pick of the draft, and a last word. A control holds all the answers so far. */

const SCALE = maxHpAt(CONTEST_HERO.level) / maxHpAt(0);

export function entering(board: string, { role, picks }: Entrant, sure = false): Action {
  return page("enter", board, role, picks.join(""), sure ? "sure" : "");
}

export function heroRules(language: Language): string {
  return language.t("contest.hero", CONTEST_HERO);
}

export function roleMenu(language: Language, board: string, content: Content): GameRow[] {
  const roles = [...content.roles].map(([id, role]) => ({
    action: entering(board, { role: id, picks: [] }),
    label: nameOf(language, "role", id).text,
    emoji: role.emoji,
    description: roleText(language, role, content),
  }));
  return menus(language, language.t("contest.roles"), roles);
}

function offerOf(language: Language, content: Content, kind: Draw["kind"], id: string) {
  const name = nameAt(language, `${kind}.${id}`);
  if (kind === "relic") {
    const relic = lookUp(content.relics, id);
    return { name, emoji: relic.emoji, text: behaviourText(language, relic, "within", SCALE) };
  }
  const item = lookUp(content.items, id);
  return { name, emoji: item.emoji, text: itemText(language, item, "within", SCALE) };
}

export function entryScreen(language: Language, course: Course, entrant: Entrant, content: Content): GameScreen {
  const board = termsOf(course).board ?? "";
  const { picks } = entrant;
  const role = nameOf(language, "role", entrant.role);
  const twists = course.twists.map((id) => twistLine(language, content, id));
  const back = {
    action: picks.length > 0 ? entering(board, { ...entrant, picks: picks.slice(0, -1) }) : page("enter", board),
    label: language.t("contest.back"),
  };
  const draw = course.draft[picks.length];
  if (draw) {
    const offers = draw.ids.map((id) => offerOf(language, content, draw.kind, id));
    return {
      tone: "gold",
      text: lines(
        heading(language.t(`contest.draft.${draw.kind}`, { role })),
        ...offers.map(({ name, text }) => language.t("contest.offer", { name, text })),
        ...twists.map(small),
      ),
      rows: buttons(
        ...offers.map(({ name, emoji }, pick) => ({
          action: entering(board, { ...entrant, picks: [...picks, pick] }),
          label: name.text,
          emoji,
        })),
        back,
      ),
    };
  }
  const kit = (["item", "relic"] as const).flatMap((kind) =>
    drafted(course, picks, kind).map((id) => nameAt(language, `${kind}.${id}`).text),
  );
  return {
    tone: "gold",
    text: lines(
      heading(language.t("contest.confirm.title")),
      language.t(kit.length > 0 ? "contest.confirm.kitted" : "contest.confirm.hero", { role, kit: language.list(kit) }),
      ...twists,
      language.t("contest.confirm.one-try"),
    ),
    rows: buttons(
      { action: entering(board, entrant, true), label: language.t("contest.begin"), emoji: "⚔️", look: "primary" },
      back,
    ),
  };
}

/** A person has one run of each kind at a time, so one left unfinished stands in the way of the next. */
export function unfinishedScreen(language: Language, text: string, runId: string, board: string): GameScreen {
  return {
    tone: "warning",
    text,
    rows: buttons(
      { action: page("resume", runId), label: language.t("contest.unfinished.resume"), look: "primary" },
      { action: viewOf(runId, "quit"), label: language.t("contest.unfinished.give-up") },
      { action: page("leaderboard", board), label: language.t("page.link.leaderboard"), emoji: "🥇" },
    ),
  };
}
