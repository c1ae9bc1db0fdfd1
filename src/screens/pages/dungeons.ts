import { DUNGEON_LIMITS } from "../../content/reader/limits.js";
import { floorLines } from "../../content/reader/write-dungeon.js";
import type { ServerDungeon } from "../../game/dungeons.js";
import { dungeonBoard } from "../../game/modes.js";
import type { DungeonListing } from "../../game/store.js";
import type { Language } from "../../locales/language.js";
import { type Action, buttons, type GameScreen, menus, page } from "../actions.js";
import type { Form } from "../screen.js";
import { heading, lines, literal, small } from "../text.js";

const FLOORS_ABREAST = 3;
const ENEMIES_LISTED = 20;
const PASTE_LIMIT = 4000;

function size(language: Language, counts: Pick<DungeonListing, "floors" | "enemies">): string {
  return language.t("page.dungeon.size", counts);
}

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
    bands.push(
      lines(
        ...[0, 1, 2, 3, 4, 5].map((row) =>
          band
            .map((column) => column[row])
            .join("   ")
            .trimEnd(),
        ),
      ),
    );
  }
  return `\`\`\`\n${bands.join("\n\n")}\n\`\`\``;
}

export function dungeonScreen(
  language: Language,
  entry: ServerDungeon,
  manager: boolean,
  upload?: { replaced: string | null },
): GameScreen {
  const { id, name, dungeon } = entry;
  const enemies = dungeon.enemies
    .slice(0, ENEMIES_LISTED)
    .map(({ name, hp, style }) =>
      language.t("page.dungeon.enemy", { name: literal(name), hp, style: style ?? "none" }),
    );
  const more = dungeon.enemies.length - enemies.length;
  const text = lines(
    heading(literal(name)),
    language.t(`page.dungeon.${upload ? (upload.replaced ? "replaced" : "stored") : "about"}`, {
      size: size(language, entry),
    }),
    upload && preview(language, dungeon.floors),
    upload &&
      enemies.length > 0 &&
      language.t(more ? "page.dungeon.enemies-and-more" : "page.dungeon.enemies", {
        enemies: enemies.join(", "),
        more,
      }),
    small(language.t("page.dungeon.note")),
  );
  const rows = buttons(
    { action: page("dungeon-play", id), label: language.t("page.link.play"), emoji: "⚔️", look: "primary" },
    { action: page("leaderboard", dungeonBoard(id)), label: language.t("page.link.leaderboard") },
    { action: page("dungeon", id, "download"), label: language.t("page.dungeon.download") },
    manager && { action: page("dungeon-remove", id), label: language.t("page.dungeon.remove") },
  );
  return {
    tone: "calm",
    text,
    rows,
    ...(upload?.replaced && { file: { name: "replaced.txt", content: upload.replaced } }),
  };
}

export function dungeonsScreen(
  language: Language,
  dungeons: readonly DungeonListing[],
  manager: boolean,
  removed?: DungeonListing,
): GameScreen {
  const text = lines(
    heading(language.t("page.dungeons.title", { count: dungeons.length, most: DUNGEON_LIMITS.perServer })),
    removed && language.t("page.dungeons.removed", { name: literal(removed.name) }),
    ...dungeons.map((entry) => `**${literal(entry.name)}** · ${size(language, entry)}`),
    dungeons.length === 0 && language.t("page.dungeons.none"),
  );
  const rows = [
    ...menus(
      language,
      language.t("page.dungeons.open"),
      dungeons.map((entry) => ({
        action: page("dungeon", entry.id),
        label: entry.name,
        description: size(language, entry),
      })),
    ),
    ...buttons(manager && { action: page("dungeon-paste"), label: language.t("page.dungeons.paste"), emoji: "📝" }, {
      action: page("help", "dungeons"),
      label: language.t("page.dungeons.help"),
    }),
  ];
  return { tone: "calm", text, rows };
}

export function downloadScreen(language: Language, { name, source }: ServerDungeon): GameScreen {
  const stem = name
    .toLowerCase()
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

export function pasteForm(language: Language, name?: string): Form<Action> {
  return {
    action: page("dungeon-paste"),
    title: language.t("page.paste.title"),
    fields: [
      {
        name: "name",
        label: language.t("page.paste.name"),
        hint: language.t("page.paste.name.hint"),
        maxLength: DUNGEON_LIMITS.nameLength,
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
export function pasteRefusedScreen(language: Language, refusal: GameScreen, pasted: string): GameScreen {
  const rows = buttons({ action: page("dungeon-paste"), label: language.t("page.paste.again"), emoji: "📝" });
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
