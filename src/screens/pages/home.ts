import { type Content, lookUp } from "../../engine/content.js";
import { activeCharacter } from "../../game/roster.js";
import type { Profile } from "../../game/store.js";
import { buttons, type GameScreen, menus, page } from "../actions.js";
import { ICONS } from "../symbols.js";
import { lines, literal, small } from "../text.js";
import { QUICK_START } from "./notices.js";

function tierText(tier: number, { tuning }: Content): string {
  const more = (rate: number): number => Math.round(rate * (tier - 1) * 100);
  return `Enemies have +${more(tuning.tier.hp)}% HP and +${more(tuning.tier.damage)}% damage; runs score more`;
}

export function homeScreen(profile: Profile, content: Content, note?: string): GameScreen {
  const character = activeCharacter(profile);
  const playingDaily = profile.memberships.some(({ slot }) => slot === "daily");
  const text = lines(
    "### Mirekeep",
    note,
    character
      ? `**${literal(character.name)}**, level ${character.level} ${character.race} ${character.role}, stands at the gate.`
      : "Nine floors of drowned keep lie under the marsh. Find a key, find the stairs, and out-think whatever is in the way.",
    character?.heirloom && `Heirloom for this run: ${lookUp(content.items, character.heirloom).name}.`,
    small(
      character
        ? "Every press is saved, and nothing times out."
        : "Quick start rolls you a hero. A floor takes a few minutes, and every press is saved.",
    ),
  );
  const tiers = Array.from({ length: profile.tier - 1 }, (_, index) => index + 2);
  const rows = [
    ...buttons(QUICK_START, {
      action: page("create"),
      label: profile.draft ? "Finish your character" : "Create a character",
      emoji: "🎲",
    }),
    ...buttons(
      { action: page("daily"), label: playingDaily ? "Resume the daily" : "Daily", emoji: ICONS.daily },
      character && { action: page("characters"), label: "Characters" },
      { action: page("help"), label: "Help" },
      { action: page("settings"), label: "Settings" },
    ),
    ...menus(
      "Start at a harder tier",
      tiers.map((tier) => ({
        action: page("start", tier),
        label: `Start at tier ${tier}`,
        description: tierText(tier, content),
      })),
    ),
    ...menus(
      "More…",
      character
        ? [
            { action: page("leaderboard"), label: "Leaderboard", emoji: "🥇" },
            { action: page("achievements"), label: "Achievements", emoji: ICONS.trophy },
            { action: page("replay"), label: "Replays", emoji: "🎞️" },
            { action: page("dungeons"), label: "This server's dungeons", emoji: "🗺️" },
          ]
        : [],
    ),
  ];
  return { tone: "calm", text, rows };
}
