import type { EnemyEntry, Style } from "../../engine/dungeon.js";
import { DUNGEON_LIMITS, MAX_ENEMY_HP } from "./limits.js";
import type { EnemyLine } from "./outline.js";
import type { Problem } from "./problem.js";

const STYLE_WORDS: [Style, RegExp][] = [
  ["physical", /^(?:p|physical|melee|warrior)$/i],
  ["magical", /^(?:m|magic|magical|wizard)$/i],
  ["ranged", /^(?:r|range|ranged|ranger)$/i],
];

/** A spreadsheet may write 2 as 2.0 or 2,00. Three zeros could be a thousand, so they are refused. */
const WHOLE_NUMBER = /^(\d+)(?:[.,]00?)?(?: ?hp)?$/i;

export function readEnemy({ line, cells }: EnemyLine): { enemy: EnemyEntry } | { problems: Problem[] } {
  const [name = "", hpText = "", styleText, extra] = cells;
  const hp = Number(WHOLE_NUMBER.exec(hpText)?.[1]);
  const style = STYLE_WORDS.find(([, words]) => words.test(styleText ?? ""))?.[0];
  const hpIsValid = hp >= 1 && hp <= MAX_ENEMY_HP;
  if (!hpIsValid && WHOLE_NUMBER.test(name)) return { problems: [{ kind: "missingEnemyName", line, column: 1 }] };

  const problems: Problem[] = [];
  if ([...name].length > DUNGEON_LIMITS.enemyNameLength) {
    problems.push({ kind: "enemyNameTooLong", line, column: 1, text: name });
  }
  if (!hpIsValid) problems.push({ kind: "badHp", line, column: 2, text: hpText });
  if (styleText !== undefined && !style) problems.push({ kind: "unknownStyle", line, column: 3, text: styleText });
  if (extra !== undefined) problems.push({ kind: "extraCell", line, column: 4, text: extra });
  return problems.length > 0 ? { problems } : { enemy: style ? { name, hp, style } : { name, hp } };
}
