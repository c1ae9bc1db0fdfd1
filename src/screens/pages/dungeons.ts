import { DUNGEON_LIMITS } from "../../content/reader/limits.js";
import { floorLines } from "../../content/reader/write-dungeon.js";
import type { ServerDungeon } from "../../game/dungeons.js";
import type { DungeonListing } from "../../game/store.js";
import { dungeonBoard } from "../../game/summary.js";
import { type Action, buttons, type GameScreen, menus, page } from "../actions.js";
import type { Form } from "../screen.js";
import { counted, lines, literal, small } from "../text.js";

export const UNNAMED_DUNGEON = "Unnamed dungeon";

const FLOORS_ABREAST = 3;
const ENEMIES_LISTED = 20;
const PASTE_LIMIT = 4000;

function size({ floors, enemies }: Pick<DungeonListing, "floors" | "enemies">): string {
  return `${counted(floors, "floor")}, ${enemies ? counted(enemies, "enemy", "enemies") : "the usual enemies"}`;
}

/** Three to a line is as many as fit across a phone. */
function preview(floors: readonly string[]): string {
  const bands: string[] = [];
  for (let first = 0; first < floors.length; first += FLOORS_ABREAST) {
    const band = floors
      .slice(first, first + FLOORS_ABREAST)
      .map((floor, index) => [`Floor ${first + index + 1}`.padEnd(9), ...floorLines(floor)]);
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
  entry: ServerDungeon,
  manager: boolean,
  upload?: { replaced: string | null },
): GameScreen {
  const { id, name, dungeon } = entry;
  const enemies = dungeon.enemies
    .slice(0, ENEMIES_LISTED)
    .map(({ name, hp, style }) => `${literal(name)} (base HP ${hp}${style ? `, ${style}` : ""})`);
  const more = dungeon.enemies.length - enemies.length;
  const text = lines(
    `### ${literal(name)}`,
    upload
      ? `${upload.replaced ? "Replaced, with a fresh leaderboard; the old file is attached" : "Stored"}: ${size(entry)}. This is how it was read:`
      : `${size(entry)}.`,
    upload && preview(dungeon.floors),
    upload && enemies.length > 0 && `Enemies: ${enemies.join(", ")}${more ? ` and ${more} more` : ""}.`,
    small(
      "Enemy HP grows from its base with level and depth. Played as drawn, alone or in a party. It gives no lasting levels, heirlooms or achievements.",
    ),
  );
  const rows = buttons(
    { action: page("dungeon-play", id), label: "Play", emoji: "⚔️", look: "primary" },
    { action: page("leaderboard", dungeonBoard(id)), label: "Leaderboard" },
    { action: page("dungeon", id, "download"), label: "Download" },
    manager && { action: page("dungeon-remove", id), label: "Remove" },
  );
  return {
    tone: "calm",
    text,
    rows,
    ...(upload?.replaced && { file: { name: "replaced.txt", content: upload.replaced } }),
  };
}

export function dungeonsScreen(
  dungeons: readonly DungeonListing[],
  manager: boolean,
  removed?: DungeonListing,
): GameScreen {
  const text = lines(
    `### This server's dungeons: ${dungeons.length} of ${DUNGEON_LIMITS.perServer}`,
    removed && `**${literal(removed.name)}** is removed. Runs in it can still be finished.`,
    ...dungeons.map((entry) => `**${literal(entry.name)}** · ${size(entry)}`),
    dungeons.length === 0 && "None yet. A manager can add one with `/dungeon upload`.",
  );
  const rows = [
    ...menus(
      "Open a dungeon",
      dungeons.map((entry) => ({ action: page("dungeon", entry.id), label: entry.name, description: size(entry) })),
    ),
    ...buttons(manager && { action: page("dungeon-paste"), label: "Paste a dungeon", emoji: "📝" }, {
      action: page("help", "dungeons"),
      label: "How to write one",
    }),
  ];
  return { tone: "calm", text, rows };
}

export function downloadScreen({ name, source }: ServerDungeon): GameScreen {
  const stem = name
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, "-")
    .replace(/^-|-$/g, "");
  return {
    tone: "calm",
    text: `**${literal(name)}**, as a file that \`/dungeon upload\` takes.`,
    file: { name: `${stem || "dungeon"}.txt`, content: source },
    rows: [],
  };
}

export function removeDungeonScreen({ id, name }: ServerDungeon): GameScreen {
  const text = lines(
    `### Remove ${literal(name)}?`,
    "Its leaderboard goes with it. Runs in progress can still be finished.",
  );
  return {
    tone: "warning",
    text,
    rows: buttons(
      { action: page("dungeons"), label: "Keep it" },
      { action: page("dungeon-remove", id, "yes"), label: "Remove for good", look: "danger" },
    ),
  };
}

export function pasteForm(name?: string): Form<Action> {
  return {
    action: page("dungeon-paste"),
    title: "Add a dungeon",
    fields: [
      {
        name: "name",
        label: "Name",
        hint: "Leave it empty to use the title in the text",
        maxLength: DUNGEON_LIMITS.nameLength,
        required: false,
        ...(name && { value: name }),
      },
      {
        name: "text",
        label: "Floors and enemies",
        hint: "5 rows of 5 letters a floor: s f i m n # d p b. Then any Name,HP lines.",
        maxLength: PASTE_LIMIT,
        required: true,
        multiline: true,
      },
    ],
  };
}

/** A form can't be reopened as it was, so what was pasted comes back to be copied. */
export function pasteRefusedScreen(refusal: GameScreen, pasted: string): GameScreen {
  const rows = buttons({ action: page("dungeon-paste"), label: "Try again", emoji: "📝" });
  const fits = refusal.text.length + pasted.length < PASTE_LIMIT - 100 && !pasted.includes("`");
  if (fits) return { ...refusal, text: lines(refusal.text, "What you pasted:", `\`\`\`\n${pasted}\n\`\`\``), rows };
  const content = [pasted, refusal.file?.content].filter(Boolean).join("\n\n");
  return { ...refusal, file: { name: "pasted.txt", content }, rows };
}
