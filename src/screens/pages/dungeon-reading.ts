import type { Unused } from "../../content/reader/problem.js";
import { floorLines } from "../../content/reader/write-dungeon.js";
import type { Dungeon, EnemyEntry } from "../../engine/dungeon.js";
import type { Language } from "../../locales/language.js";
import { unusedText } from "../map-problems.js";
import type { Screen } from "../screen.js";
import { lines, literal, small } from "../text.js";
import { nameOf } from "../words/names.js";
import { commas } from "../words/series.js";

const FLOORS_ABREAST = 3;
const UNUSED_LISTED = 6;
/** Characters for each list of names, which leaves room for twenty floors in the same message. */
const LIST_LENGTH = 450;

/** Three to a line is as many as fit across a phone. */
function preview(language: Language, floors: readonly string[]): string {
  const bands: string[] = [];
  for (let first = 0; first < floors.length; first += FLOORS_ABREAST) {
    const band = floors
      .slice(first, first + FLOORS_ABREAST)
      .map((floor, index) => [
        language.t("page.dungeon.floor", { number: first + index + 1 }).padEnd(9),
        ...floorLines(floor),
      ]);
    const rows = [0, 1, 2, 3, 4, 5].map((row) => band.map((column) => column[row]).join("   "));
    bands.push(lines(...rows.map((row) => row.trimEnd())));
  }
  return `\`\`\`\n${bands.join("\n\n")}\n\`\`\``;
}

/** An author's name for someone, behind the emoji that they chose. */
function figure({ name, emoji }: Pick<EnemyEntry, "name" | "emoji">): string {
  return emoji ? `${emoji} ${literal(name)}` : literal(name);
}

function listLine(language: Language, what: "enemies" | "bosses" | "people", entries: readonly string[]): string {
  const shown = entries.filter((_, at) => entries.slice(0, at + 1).join(", ").length <= LIST_LENGTH);
  const more = entries.length - shown.length;
  return entries.length > 0 ? language.t(`page.dungeon.${what}`, { list: commas(language, shown), more }) : "";
}

function additionsLine(language: Language, { intro, ending, floorTexts = {}, rooms = [] }: Dungeon): string {
  const counts = {
    intro: intro ? 1 : 0,
    ending: ending ? 1 : 0,
    floors: Object.keys(floorTexts).length,
    rooms: rooms.filter(({ text }) => text).length,
    monsters: rooms.flatMap(({ monsters = [] }) => monsters).length,
    relics: rooms.filter(({ relic }) => relic).length,
    events: rooms.filter(({ event }) => event).length,
  };
  const had = (Object.keys(counts) as (keyof typeof counts)[]).filter((what) => counts[what] > 0);
  const parts = had.map((what) => language.t("page.dungeon.addition", { what, count: counts[what] }));
  return parts.length > 0 ? language.t("page.dungeon.additions", { parts: language.list(parts) }) : "";
}

/** How a file was read: its floors, who is in them, and what was left out. */
export function readingText(language: Language, dungeon: Dungeon, unused: readonly Unused[]): string {
  const { floors, enemies, rooms = [] } = dungeon;
  const kin = (like: string | undefined): string => (like ? nameOf(language, "species", like).text : "none");
  const enemy = (entry: EnemyEntry): string =>
    language.t("page.dungeon.enemy", {
      name: figure(entry),
      hp: entry.hp,
      style: entry.style ?? "none",
      like: kin(entry.like),
    });
  const bosses = rooms.flatMap(({ boss }) =>
    boss ? language.t("page.dungeon.boss", { name: figure(boss), like: kin(boss.like) }) : [],
  );
  const more = unused.length - UNUSED_LISTED;
  return lines(
    preview(language, floors),
    listLine(language, "enemies", enemies.map(enemy)),
    listLine(language, "bosses", bosses),
    listLine(
      language,
      "people",
      rooms.flatMap(({ person }) => (person ? figure(person) : [])),
    ),
    additionsLine(language, dungeon),
    unused.length > 0 && language.t("page.dungeon.unused"),
    ...unused.slice(0, UNUSED_LISTED).map((each) => `• ${literal(unusedText(language, each))}`),
    more > 0 && language.t("refusal.bad-dungeon.more", { count: more }),
    unused.length > 0 && small(language.t("page.dungeon.unused.cure")),
  );
}

/** The file that an upload took the place of, and the whole of a long list of what wasn't used. */
export function readingFile(
  language: Language,
  replaced: string | null,
  unused: readonly Unused[],
): Pick<Screen<never>, "file"> {
  const notes =
    unused.length > UNUSED_LISTED ? unused.map((each) => `// ${unusedText(language, each)}\n`).join("") : "";
  const content = [replaced, notes && `// ${language.t("page.dungeon.unused.file")}\n${notes}`]
    .filter(Boolean)
    .join("\n");
  return content ? { file: { name: replaced ? "replaced.txt" : "unused.txt", content } } : {};
}
