import { DUNGEON_LIMITS } from "../../content/reader/limits.js";
import type { Problem } from "../../content/reader/problem.js";
import type { Content } from "../../engine/content.js";
import { MAX_PARTY, MAX_SEATS } from "../../engine/party.js";
import { MAX_LEVEL, MAX_NAME_LENGTH } from "../../engine/sheet/character-sheet.js";
import type { Refusal, Sought } from "../../game/refused.js";
import type { Language, Name } from "../../locales/language.js";
import { problemText } from "../map-problems.js";
import { lines, literal, shortened } from "../text.js";
import { raceList, statName } from "./identity.js";
import { characterLabel, nameOf, personName } from "./names.js";

const NAMES_LISTED = 15;
export const PROBLEMS_LISTED = 12;
const QUOTE_LENGTH = 40;

/** Something that a player typed, quoted back at a safe length. */
function quoted(language: Language, typed: string): string {
  return language.t("refusal.quoted", { text: literal(shortened(typed, QUOTE_LENGTH)) });
}

function alternatives(language: Language, names: readonly string[]): string {
  const shown = names.slice(0, NAMES_LISTED).map(literal);
  const count = names.length - shown.length;
  return language.list(count > 0 ? [...shown, language.t("refusal.more-names", { count })] : shown, "or");
}

function problemList(language: Language, problems: readonly Problem[]): string {
  const shown = problems.slice(0, PROBLEMS_LISTED).map((problem) => `• ${literal(problemText(language, problem))}`);
  const count = problems.length - shown.length;
  return lines(
    language.t("refusal.bad-dungeon", { count: problems.length }),
    ...shown,
    count > 0 && language.t("refusal.bad-dungeon.more", { count }),
  );
}

function mismatchText(language: Language, mismatch: Extract<Refusal, { sought: Sought }>): string {
  const words = {
    sought: language.name(`sought.${mismatch.sought}`),
    typed: quoted(language, mismatch.typed),
    available: alternatives(language, mismatch.available),
  };
  return mismatch.why === "ambiguous"
    ? language.t(mismatch.typed ? "refusal.ambiguous" : "refusal.ambiguous.unnamed", words)
    : language.t(mismatch.available.length ? "refusal.no-match" : "refusal.no-match.none", words);
}

/** Each says why, and what to do instead. */
export function refusalText(language: Language, refusal: Refusal, content: Content): string {
  // An id in a control may come from another version of the game.
  if (
    ("item" in refusal && !content.items.has(refusal.item)) ||
    ("person" in refusal && !content.people.has(refusal.person))
  )
    return language.t("refusal.unknown-control");
  const item = (id: string): Name => nameOf(language, "item", id);
  switch (refusal.why) {
    case "locked":
      return language.t("refusal.locked", { direction: refusal.direction ?? "none" });
    case "out-of-reach":
      return language.t("refusal.out-of-reach", {
        ability: nameOf(language, "ability", refusal.ability),
        target: literal(characterLabel(language, refusal.target)),
      });
    case "friendly":
      return language.t("refusal.friendly", { target: literal(characterLabel(language, refusal.target)) });
    case "not-carried":
    case "not-here":
    case "not-for-sale":
    case "no-price":
    case "not-usable":
    case "fight-only":
    case "not-equipment":
    case "already-equipped":
    case "not-heirloom":
      return language.t(`refusal.${refusal.why}`, { item: item(refusal.item) });
    case "too-few":
    case "short-stock":
      return language.t(`refusal.${refusal.why}`, { ...refusal, item: item(refusal.item) });
    case "too-heavy":
      return language.t("refusal.too-heavy", { ...refusal, item: item(refusal.item) });
    case "not-a-companion":
    case "already-recruited":
    case "not-recruited":
      return language.t(`refusal.${refusal.why}`, { person: personName(language, refusal.person) });
    case "unpersuaded":
      return language.t("refusal.unpersuaded", {
        ...refusal,
        person: personName(language, refusal.person),
        speech: language.lookUp(`person.${refusal.person}.refuses`),
      });
    case "bad-amount":
      return language.t("refusal.bad-amount", refusal);
    case "potion-cap":
      return language.t("refusal.potion-cap", refusal);
    case "too-poor":
      return language.t("refusal.too-poor", refusal);
    case "errand-unfinished":
      return language.t("refusal.errand-unfinished", refusal);
    case "not-idle":
      return language.t("refusal.not-idle", refusal);
    case "too-many-characters":
    case "too-many-dungeons":
    case "queue-full":
      return language.t(`refusal.${refusal.why}`, refusal);
    case "party-full":
      return language.t("refusal.party-full", { most: MAX_PARTY });
    case "too-many-seats":
      return language.t("refusal.too-many-seats", { most: MAX_SEATS });
    case "dungeon-name":
      return language.t("refusal.dungeon-name", { most: DUNGEON_LIMITS.nameLength });
    case "file-too-large":
      return language.t("refusal.file-too-large", { kilobytes: DUNGEON_LIMITS.bytes / 1024 });
    case "bad-name":
      return language.t("refusal.bad-name", { length: refusal.length, most: MAX_NAME_LENGTH });
    case "bad-race":
      return language.t("refusal.bad-race", { given: quoted(language, refusal.given), races: raceList(language) });
    case "bad-gender":
      return language.t("refusal.bad-gender", { given: quoted(language, refusal.given) });
    case "bad-level":
      return language.t("refusal.bad-level", { given: quoted(language, refusal.given), most: MAX_LEVEL });
    case "already-assigned":
      return language.t("refusal.already-assigned", { stat: statName(language, refusal.stat) });
    case "not-offered": {
      const calling = (id: string): string => nameOf(language, content.roles.has(id) ? "role" : "job", id).text;
      return language.t("refusal.not-offered", {
        given: quoted(language, calling(refusal.given)),
        offered: alternatives(language, refusal.offered.map(calling)),
      });
    }
    case "bad-sheet":
      return lines(...refusal.problems.map((problem) => refusalText(language, problem, content)));
    case "bad-dungeon":
      return problemList(language, refusal.problems);
    case "no-match":
    case "ambiguous":
      return mismatchText(language, refusal);
    default:
      return language.t(`refusal.${refusal.why}`);
  }
}
