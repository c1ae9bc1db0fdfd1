import { DUNGEON_LIMITS } from "../../content/reader/limits.js";
import type { Content } from "../../engine/content.js";
import type { DungeonFile } from "../../game/dungeon-files.js";
import { partIds, partName } from "../../game/dungeon-parts.js";
import { EXAMPLE, type ServerDungeon, type Stored } from "../../game/dungeons.js";
import { dungeonBoard } from "../../game/modes.js";
import type { OwnSubmission } from "../../game/server-store.js";
import type { DungeonListing, SubmissionListing } from "../../game/store.js";
import type { Language } from "../../locales/language.js";
import { type Action, buttons, type GameScreen, menus, page } from "../actions.js";
import type { Form } from "../screen.js";
import { heading, lines, literal, nameKey, small } from "../text.js";
import { readingFile, readingText } from "./dungeon-reading.js";
import { MAX_ANSWER_LENGTH } from "./sheet.js";

const PASTE_LIMIT = 4000;

/** A manager uploads a dungeon, and anyone can submit one. */
export type Sending = "upload" | "submit";
const PASTE_PAGES = { upload: "dungeon-paste", submit: "dungeon-submit" } as const;

export function sizeText(language: Language, { floors, enemies }: Pick<DungeonListing, "floors" | "enemies">): string {
  return language.t("page.dungeon.size", { floors, enemies });
}

/** What one person sees of the submissions: those that wait, and their own if it has had its answer. */
export interface Queue {
  waiting: readonly SubmissionListing[];
  judged: OwnSubmission | null;
}

export function verdictLine(language: Language, judged: OwnSubmission | null): string {
  return judged?.verdict ? language.t(`page.submission.${judged.verdict}`, { name: literal(judged.name) }) : "";
}

function introText({ dungeon }: DungeonFile): string {
  return lines(...(dungeon.intro?.split("\n") ?? []).map(literal));
}

export function dungeonScreen(language: Language, entry: ServerDungeon, manager: boolean, upload?: Stored): GameScreen {
  const { id, name, dungeon, source } = entry;
  const replaced = upload?.rival && upload.rival.source !== source ? upload.rival : null;
  const outcome = replaced ? (replaced.playsAlike ? "revised" : "replaced") : upload?.rival ? "unchanged" : "stored";
  const text = lines(
    heading(literal(name)),
    language.t(`page.dungeon.${upload ? outcome : "about"}`, { size: sizeText(language, entry) }),
    upload ? readingText(language, dungeon, upload.unused) : introText(entry),
    small(language.t("page.dungeon.note")),
  );
  const rows = buttons(
    { action: page("dungeon-play", id), label: language.t("page.link.play"), emoji: "⚔️", look: "primary" },
    { action: page("leaderboard", dungeonBoard(id)), label: language.t("page.link.leaderboard") },
    { action: page("dungeon", id, "download"), label: language.t("page.dungeon.download") },
    manager && { action: page("dungeon-remove", id), label: language.t("page.dungeon.remove") },
  );
  return { tone: "calm", text, rows, ...readingFile(language, replaced?.source ?? null, upload?.unused ?? []) };
}

export function exampleScreen(language: Language, example: DungeonFile, manager: boolean): GameScreen {
  const text = lines(
    heading(literal(example.name)),
    introText(example),
    small(language.t("page.example.note", { size: sizeText(language, example) })),
  );
  const rows = buttons(
    { action: page("dungeon-play", EXAMPLE), label: language.t("page.submission.try"), emoji: "⚔️", look: "primary" },
    { action: page("dungeon", EXAMPLE, "download"), label: language.t("page.dungeon.download") },
    manager && { action: page("dungeon", EXAMPLE, "add"), label: language.t("page.example.add") },
  );
  return { tone: "calm", text, rows };
}

/** The example, with notes that list what this release has for an author to use. */
export function templateScreen(language: Language, example: DungeonFile, content: Content): GameScreen {
  const notes = (["species", "boss", "relic", "event"] as const).map((kind) => {
    const names = partIds(content, kind).map((id) => partName(kind, id));
    return `\n// ${language.t("page.example.parts", { kind, names: names.sort().join(", ") })}\n`;
  });
  const { file } = downloadScreen(language, { ...example, source: example.source + notes.join("") });
  return { tone: "calm", text: language.t("page.example.file", { name: literal(example.name) }), file, rows: [] };
}

export function dungeonsScreen(
  language: Language,
  dungeons: readonly DungeonListing[],
  { waiting, judged }: Queue,
  manager: boolean,
  removed?: DungeonListing,
): GameScreen {
  const text = lines(
    heading(language.t("page.dungeons.title", { count: dungeons.length, most: DUNGEON_LIMITS.perServer })),
    removed && language.t("page.dungeons.removed", { name: literal(removed.name) }),
    verdictLine(language, judged),
    ...dungeons.map((entry) => `**${literal(entry.name)}** · ${sizeText(language, entry)}`),
    dungeons.length === 0 && language.t("page.dungeons.none"),
  );
  const rows = [
    ...menus(
      language,
      language.t("page.dungeons.open"),
      dungeons.map((entry) => ({
        action: page("dungeon", entry.id),
        label: entry.name,
        description: sizeText(language, entry),
      })),
    ),
    ...buttons(
      manager
        ? { action: page("dungeon-paste"), label: language.t("page.dungeons.paste"), emoji: "📝" }
        : { action: page("dungeon-submit"), label: language.t("page.dungeons.submit"), emoji: "📝" },
      waiting.length > 0 && {
        action: page("submissions"),
        label: language.t("page.dungeons.waiting", { count: waiting.length }),
        look: "primary",
      },
      { action: page("dungeon", EXAMPLE), label: language.t("page.dungeons.example") },
      { action: page("help", "dungeons"), label: language.t("page.dungeons.help") },
    ),
  ];
  return { tone: "calm", text, rows };
}

export function downloadScreen(language: Language, { name, source }: DungeonFile): GameScreen {
  const stem = nameKey(name)
    .replace(/[^a-z0-9]+/g, "-")
    .replace(/^-|-$/g, "");
  return {
    tone: "calm",
    text: language.t("page.dungeon.file", { name: literal(name) }),
    file: { name: `${stem || "dungeon"}.txt`, content: source },
    rows: [],
  };
}

export function removeDungeonScreen(language: Language, { id, name }: ServerDungeon): GameScreen {
  const text = lines(
    heading(language.t("page.dungeon.remove.title", { name: literal(name) })),
    language.t("page.dungeon.remove.text"),
  );
  return {
    tone: "warning",
    text,
    rows: buttons(
      { action: page("dungeons"), label: language.t("page.dungeon.remove.keep") },
      { action: page("dungeon-remove", id, "yes"), label: language.t("page.dungeon.remove.confirm"), look: "danger" },
    ),
  };
}

export function pasteForm(language: Language, how: Sending, name?: string): Form<Action> {
  return {
    action: page(PASTE_PAGES[how]),
    title: language.t("page.paste.title"),
    fields: [
      {
        name: "name",
        label: language.t("page.paste.name"),
        hint: language.t("page.paste.name.hint"),
        maxLength: MAX_ANSWER_LENGTH,
        required: false,
        ...(name && { value: name }),
      },
      {
        name: "text",
        label: language.t("page.paste.text"),
        hint: language.t("page.paste.text.hint"),
        maxLength: PASTE_LIMIT,
        required: true,
        multiline: true,
      },
    ],
  };
}

/** A form can't be reopened as it was, so what was pasted comes back to be copied. */
export function pasteRefusedScreen(language: Language, how: Sending, refusal: GameScreen, pasted: string): GameScreen {
  const rows = buttons({ action: page(PASTE_PAGES[how]), label: language.t("page.paste.again"), emoji: "📝" });
  const fits = refusal.text.length + pasted.length < PASTE_LIMIT - 100 && !pasted.includes("`");
  if (fits)
    return {
      ...refusal,
      text: lines(refusal.text, language.t("page.paste.pasted"), `\`\`\`\n${pasted}\n\`\`\``),
      rows,
    };
  const content = [pasted, refusal.file?.content].filter(Boolean).join("\n\n");
  return { ...refusal, file: { name: "pasted.txt", content }, rows };
}
