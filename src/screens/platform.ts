import { languageFor } from "../locales/language.js";
import type { Screen } from "./screen.js";

export const DISCORD_NOTES = ["busy", "form-too-late", "not-shown", "forced-private"] as const;
export type DiscordNote = (typeof DISCORD_NOTES)[number];

/** What the adapter says for itself, when the game has no part in the answer. */
export async function discordNote(note: DiscordNote, locale: string | undefined): Promise<Screen<never>> {
  return { tone: "warning", text: (await languageFor(locale)).t(`discord.${note}`), rows: [] };
}
