import { type Content, lookUp } from "../../engine/content.js";
import {
  BLANK,
  CharacterSheet,
  MAX_LEVEL,
  MAX_NAME_LENGTH,
  maxHpAt,
  RACES,
  type Sheet,
  STATS,
} from "../../engine/sheet/character-sheet.js";
import { activeCharacter, MAX_CHARACTERS, sheetOf } from "../../game/roster.js";
import type { CharacterRecord, Profile } from "../../game/store.js";
import { type Action, buttons, type GameScreen, menus, page } from "../actions.js";
import { characterCard } from "../pictures/pictures.js";
import type { Field, Form } from "../screen.js";
import { capital, lines, listed, literal, small } from "../text.js";
import { jobText, perkText, roleText } from "../words/things.js";
import { QUICK_START } from "./notices.js";

/** Longer than any right answer, so that the game and not the form explains a wrong one. */
export const MAX_ANSWER_LENGTH = 100;

export const TOO_LOW = {
  role: "Your stats are too low for a role, so you are a Peasant. Peasants have traps, and nothing to lose.",
  job: "Your stats are too low for a job, so you are Unemployed.",
};

export const IDENTITY_FORM_FIELDS = {
  name: {
    name: "name",
    label: "Name",
    hint: `1 to ${MAX_NAME_LENGTH} characters`,
    maxLength: MAX_ANSWER_LENGTH,
    required: true,
  },
  race: { name: "race", label: "Race", hint: listed(RACES, "or"), maxLength: MAX_ANSWER_LENGTH, required: true },
  gender: {
    name: "gender",
    label: "Gender",
    hint: "(M)ale, (F)emale, (O)ther or (I)ntersex",
    maxLength: MAX_ANSWER_LENGTH,
    required: true,
  },
  level: {
    name: "level",
    label: "Level",
    hint: `A whole number from 0 to ${MAX_LEVEL}`,
    maxLength: MAX_ANSWER_LENGTH,
    required: true,
  },
} satisfies Record<string, Field>;

export function sheetText({ name, race, gender, level, stats, role, job }: Sheet): string {
  return lines(
    `Character Name: ${literal(name)}`,
    `Race: ${race}`,
    `Gender: ${gender}`,
    `Level: ${level}`,
    `HP: ${maxHpAt(level)}`,
    ...STATS.map((stat) => `${capital(stat)}: ${stats[stat]}`),
    `Role: ${role}`,
    `Job: ${job}`,
  );
}

export function blankSheetScreen(): GameScreen {
  const text = lines("### You have no character yet", sheetText(new CharacterSheet()));
  return {
    tone: "calm",
    text,
    rows: buttons(QUICK_START, { action: page("create"), label: "Create a character", emoji: "🎲" }),
  };
}

export function sheetScreen(
  character: CharacterRecord,
  profile: Profile,
  content: Content,
  occasion: "created" | "edited" | "switched" | null,
): GameScreen {
  const sheet = sheetOf(character);
  const { id } = character;
  const race = lookUp(content.races, sheet.race);
  const isActive = activeCharacter(profile)?.id === id;
  const adventure = profile.memberships.find(({ slot }) => slot === "adventure");
  const headline = {
    created: "### Ready for the dark",
    edited: "### Saved",
    switched: "### Now your active character",
  };
  const text = lines(
    occasion && headline[occasion],
    occasion === "created" && sheet.role === BLANK.role && TOO_LOW.role,
    occasion === "created" && sheet.job === BLANK.job && TOO_LOW.job,
    sheetText(sheet),
    small(roleText(lookUp(content.roles, sheet.role), content)),
    small(`${race.trait}: ${perkText(race.perks)}. ${jobText(lookUp(content.jobs, sheet.job), content)}.`),
    character.heirloom && small(`Heirloom: ${lookUp(content.items, character.heirloom).name}`),
    isActive &&
      adventure &&
      adventure.characterId !== id &&
      "Another of your characters is in a run. This one plays when that ends.",
  );
  const rows = buttons(
    isActive
      ? { ...QUICK_START, label: adventure ? "Back to the run" : "Enter the dungeon" }
      : { action: page("switch", id), label: "Make active", look: "primary" },
    occasion && !profile.textMode && { action: page("sheet", id), label: "Card", emoji: "🖼️" },
    { action: page("edit", id), label: "Edit" },
    { action: page("characters"), label: "Characters" },
    { action: page("delete", id), label: "Delete" },
  );
  return {
    tone: "calm",
    text,
    rows,
    ...(!occasion && !profile.textMode && { picture: characterCard(sheet, content) }),
  };
}

export function editForm(character: CharacterRecord): Form<Action> {
  const fields = Object.entries(IDENTITY_FORM_FIELDS).map(([key, field]) => ({
    ...field,
    value: String(character[key as keyof typeof IDENTITY_FORM_FIELDS]),
  }));
  return { action: page("edit", character.id), title: "Edit your character", fields };
}

export function characterLabel({ level, race, role }: CharacterRecord): string {
  return `level ${level} ${race} ${role}`;
}

export function charactersScreen(profile: Profile, deleted?: CharacterRecord): GameScreen {
  const { characters, memberships } = profile;
  const active = activeCharacter(profile);
  const state = ({ id }: CharacterRecord): string =>
    `${id === active?.id ? " · active" : ""}${memberships.some(({ characterId }) => characterId === id) ? " · in a run" : ""}`;
  const text = lines(
    `### Your characters: ${characters.length} of ${MAX_CHARACTERS}`,
    deleted && `**${literal(deleted.name)}** is deleted.`,
    ...characters.map(
      (character, index) =>
        `${index + 1}. **${literal(character.name)}**, ${characterLabel(character)}${state(character)}`,
    ),
    characters.length === 0 && "None yet.",
  );
  const options = characters.map((character, index) => ({
    action: page("sheet", character.id),
    label: `${index + 1}. ${character.name}`,
    description: capital(characterLabel(character)),
  }));
  return {
    tone: "calm",
    text,
    rows: [
      ...buttons(QUICK_START, { action: page("create"), label: "Create a character", emoji: "🎲" }),
      ...menus("Open a sheet", options),
      ...menus(
        "Switch to…",
        characters.map(
          (character, index) =>
            character !== active && {
              action: page("switch", character.id),
              label: `Switch to ${index + 1}. ${character.name}`,
            },
        ),
      ),
    ],
  };
}

export function deleteCharacterScreen(character: CharacterRecord): GameScreen {
  const text = lines(
    `### Delete ${literal(character.name)}?`,
    `This ${characterLabel(character)} would be gone for good. Your records and achievements stay.`,
  );
  return {
    tone: "warning",
    text,
    rows: buttons(
      { action: page("characters"), label: "Keep them" },
      { action: page("delete", character.id, "yes"), label: "Delete for good", look: "danger" },
    ),
  };
}
