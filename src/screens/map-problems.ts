import { DUNGEON_LIMITS, MAX_ENEMY_HP, MAX_FILLED_LINES, MAX_LINE_LENGTH } from "../content/reader/limits.js";
import type { Problem, Unused } from "../content/reader/problem.js";
import { FLOOR_SIZE, STORE_KEYS } from "../engine/dungeon.js";
import { ENGLISH, type Language } from "../locales/language.js";
import { shortened, unisolated } from "./text.js";

const QUOTE_LENGTH = 24;

/** One line of plain text: where the problem is, what it is, and its cure. It may quote the file, so escape it. */
export function problemText(language: Language, found: Problem): string {
  const { line, column } = found;
  const problem = explain(language, found);
  if (line === undefined) return problem;
  return column === undefined
    ? language.t("problem.at-line", { line, problem })
    : language.t("problem.at-column", { line, column, problem });
}

/** One line of plain text, which quotes the file. */
export function unusedText(language: Language, { kind, line, text }: Unused): string {
  return language.t(`unused.${kind}`, { line, text: excerpt(text) });
}

/** For the host, whose command line and logs are in English. */
export function describeProblem(problem: Problem): string {
  return problemText(ENGLISH, problem);
}

/** Replaces whatever could move a terminal's cursor, break a line or turn the text around. */
export function printable(text: string): string {
  return unisolated(text).replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, "\ufffd");
}

function explain(language: Language, problem: Problem): string {
  const text = "text" in problem ? excerpt(problem.text) : "";
  switch (problem.kind) {
    case "unreadable":
      return language.t(`problem.unreadable.${problem.reason}`);
    case "tooLarge":
      return language.t("problem.tooLarge", { kilobytes: DUNGEON_LIMITS.bytes / 1024 });
    case "wrongContent":
      return language.t(`problem.wrongContent.${problem.expected}`);
    case "tooManyFloors":
      return language.t("problem.tooManyFloors", { count: problem.count, limit: DUNGEON_LIMITS.floors });
    case "tooManyEnemies":
      return language.t("problem.tooManyEnemies", { count: problem.count, limit: DUNGEON_LIMITS.enemies });
    case "tooManyLines":
      return language.t("problem.tooManyLines", { limit: MAX_FILLED_LINES });
    case "lineTooLong":
      return language.t("problem.lineTooLong", { limit: MAX_LINE_LENGTH });
    case "strayLine":
    case "unknownStyle":
    case "extraColumn":
    case "badEmoji":
    case "noRoom":
    case "runsOn":
      return language.t(`problem.${problem.kind}`, { text });
    case "unknownPart":
      if (problem.guess) return language.t("problem.unknownPart.near", { text, guess: problem.guess });
      return language.t(text ? `problem.unknownPart.${problem.part}` : "problem.unknownPart.missing", { text });
    case "wrongRoom":
      return language.t("problem.wrongRoom", { ...problem, homes: language.list([...problem.homes], "or") });
    case "textTooLong":
      return language.t("problem.textTooLong", { most: problem.most, lines: DUNGEON_LIMITS.linesOfText });
    case "tooMany":
      return language.t("problem.tooMany", problem);
    case "nameTooLong":
      return language.t("problem.nameTooLong", { text, limit: DUNGEON_LIMITS.nameLength });
    case "enemyNameTooLong":
      return language.t("problem.nameTooLong", { text, limit: DUNGEON_LIMITS.enemyNameLength });
    case "rowLength":
      return language.t(`problem.rowLength.${side(problem.count)}`, sizes(problem.count));
    case "rowCount":
      return language.t(`problem.rowCount.${side(problem.count)}`, {
        ...sizes(problem.count),
        lastLine: problem.lastLine,
      });
    case "unknownLetter":
      return language.t("problem.unknownLetter", { text, alphabet: [...problem.alphabet].join(" ") });
    case "missingRoom":
    case "repeatedRoom":
    case "walledOff":
      return language.t(`problem.${problem.kind}`, problem);
    case "tooFewKeys":
      return language.t("problem.tooFewKeys", { letter: problem.letter, keys: STORE_KEYS });
    case "badHp":
      return language.t(text ? "problem.badHp" : "problem.missingHp", { text, most: MAX_ENEMY_HP });
    case "placeCount":
      return language.t(`problem.placeCount.${problem.least === problem.most ? "exact" : "range"}`, problem);
    default:
      return language.t(`problem.${problem.kind}`);
  }
}

function excerpt(text: string): string {
  return shortened(printable(text), QUOTE_LENGTH);
}

function side(count: number): "under" | "over" {
  return count < FLOOR_SIZE ? "under" : "over";
}

function sizes(count: number): { count: number; needed: number; gap: number } {
  return { count, needed: FLOOR_SIZE, gap: Math.abs(FLOOR_SIZE - count) };
}
