import type { EnemyEntry, Style } from "../../engine/dungeon.js";
import { filled } from "./cells.js";
import type { Columns } from "./header.js";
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

const USUAL_COLUMNS: Columns = { name: 0, hp: 1, style: 2 };

export function readEnemy(source: EnemyLine): { enemy: EnemyEntry } | { problems: Problem[] } {
  const { cells, columns, extra } = arrange(source);
  const cell = (at: number | null) => ({ line: source.line, column: (at ?? 0) + 1, text: cells[at ?? -1] ?? "" });
  const [nameCell, hpCell, styleCell] = [cell(columns.name), cell(columns.hp), cell(columns.style)];
  const name = nameCell.text;
  // Compatibility form turns the wide digits of East Asian keyboards into plain ones.
  const hp = Number(WHOLE_NUMBER.exec(hpCell.text.normalize("NFKC"))?.[1]);
  const style = STYLE_WORDS.find(([, words]) => words.test(styleCell.text))?.[0];
  const hpIsValid = hp >= 1 && hp <= MAX_ENEMY_HP;
  if (name === "" || (!hpIsValid && WHOLE_NUMBER.test(name))) {
    return { problems: [{ kind: "missingEnemyName", line: source.line, column: nameCell.column }] };
  }

  const problems: Problem[] = [];
  if ([...name].length > DUNGEON_LIMITS.enemyNameLength) problems.push({ kind: "enemyNameTooLong", ...nameCell });
  if (!hpIsValid) problems.push({ kind: "badHp", ...hpCell });
  if (styleCell.text !== "" && !style) problems.push({ kind: "unknownStyle", ...styleCell });
  if (extra !== undefined) problems.push({ kind: "extraCell", line: source.line, column: 4, text: extra });
  return problems.length > 0 ? { problems } : { enemy: style ? { name, hp, style } : { name, hp } };
}

/** In the usual order, empty cells before a number only line the list up. Under a header, each keeps its place. */
function arrange({ cells, columns }: EnemyLine): { cells: string[]; columns: Columns; extra?: string } {
  if (columns !== "usual") return { cells, columns };
  const values = filled(cells);
  const lacksHp = cells[1] === "" && !/\d/.test(values[1] ?? "");
  return { cells: lacksHp ? cells : values, columns: USUAL_COLUMNS, extra: values[3] };
}
