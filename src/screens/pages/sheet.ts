import { type Content, lookUp } from "../../engine/content.js";
import {
  BLANK,
  CharacterSheet,
  IDENTITY_FIELDS,
  type IdentityField,
  MAX_LEVEL,
  MAX_NAME_LENGTH,
  type Sheet,
} from "../../engine/sheet/character-sheet.js";
import { activeCharacter, MAX_CHARACTERS, sheetOf } from "../../game/roster.js";
import type { CharacterRecord, Profile } from "../../game/store.js";
import type { Language } from "../../locales/language.js";
import { type Action, buttons, type GameScreen, menus, page } from "../actions.js";
import { characterCard } from "../pictures/pictures.js";
import { presentationFor } from "../run/presentations/choose.js";
import type { Field, Form } from "../screen.js";
import { heading, isolated, lines, literal, small } from "../text.js";
import { roleText } from "../words/abilities.js";
import { characterWords, genderLetter, raceList } from "../words/identity.js";
import { callingOf, nameOf } from "../words/names.js";
import { sheetNotes } from "../words/sheet-notes.js";
import { wordingIn } from "../words/wording.js";
import { quickStart } from "./notices.js";

/** Longer than any right answer, so that the game and not the form explains a wrong one. */
export const MAX_ANSWER_LENGTH = 100;

export function identityField(language: Language, name: IdentityField): Field {
  const hints = {
    name: language.t("page.sheet.field.name.hint", { most: MAX_NAME_LENGTH }),
    race: raceList(language),
    gender: language.t("page.sheet.field.gender.hint"),
    level: language.t("page.sheet.field.level.hint", { most: MAX_LEVEL }),
  };
  const label = language.t(`page.sheet.field.${name}`);
  return { name, label, hint: hints[name], maxLength: MAX_ANSWER_LENGTH, required: true };
}

export function sheetText(language: Language, sheet: Sheet): string {
  return CharacterSheet.from(sheet).toString(wordingIn(language));
}

export function roleLine(language: Language, id: string, content: Content, hero: { gender: string } = BLANK): string {
  const signature = roleText(language, lookUp(content.roles, id), content);
  return language.t("page.sheet.role-line", { role: callingOf(language, "role", id, hero), signature });
}

export function blankSheetScreen(language: Language): GameScreen {
  const text = lines(heading(language.t("page.sheet.none")), sheetText(language, new CharacterSheet()));
  return {
    tone: "calm",
    text,
    rows: buttons(quickStart(language), { action: page("create"), label: language.t("page.link.create"), emoji: "🎲" }),
  };
}

export function sheetScreen(
  language: Language,
  character: CharacterRecord,
  profile: Profile,
  content: Content,
  occasion: "created" | "edited" | "switched" | null,
): GameScreen {
  const sheet = sheetOf(character);
  const { id } = character;
  const isActive = activeCharacter(profile)?.id === id;
  const adventure = profile.memberships.find(({ slot }) => slot === "adventure");
  const text = lines(
    occasion && heading(language.t(`page.sheet.${occasion}`)),
    occasion === "created" && sheet.role === BLANK.role && language.t("page.sheet.no-role"),
    occasion === "created" && sheet.job === BLANK.job && language.t("page.sheet.no-job"),
    sheetText(language, sheet),
    sheetNotes(language, sheet, character.heirloom, content),
    character.heirloom &&
      small(language.t("page.sheet.heirloom", { item: nameOf(language, "item", character.heirloom) })),
    isActive && adventure && adventure.characterId !== id && language.t("page.sheet.waiting"),
  );
  const rows = buttons(
    isActive
      ? { ...quickStart(language), label: adventure ? language.t("page.sheet.resume") : language.t("page.sheet.enter") }
      : { action: page("switch", id), label: language.t("page.sheet.activate"), look: "primary" },
    occasion &&
      presentationFor(profile).showsPictures && {
        action: page("sheet", id),
        label: language.t("page.sheet.card"),
        emoji: "🖼️",
      },
    { action: page("edit", id), label: language.t("page.sheet.edit") },
    { action: page("characters"), label: language.t("page.link.characters") },
    { action: page("delete", id), label: language.t("page.sheet.delete") },
  );
  return {
    tone: "calm",
    text,
    rows,
    ...(!occasion && presentationFor(profile).showsPictures && { picture: characterCard(language, sheet, content) }),
  };
}

export function editForm(language: Language, character: CharacterRecord): Form<Action> {
  const values = {
    name: character.name,
    race: nameOf(language, "race", character.race).text,
    gender: genderLetter(language, character.gender),
    level: String(character.level),
  };
  const fields = IDENTITY_FIELDS.map((field) => ({ ...identityField(language, field), value: values[field] }));
  return { action: page("edit", character.id), title: language.t("page.sheet.form"), fields };
}

export function charactersScreen(language: Language, profile: Profile, deleted?: CharacterRecord): GameScreen {
  const { characters, memberships } = profile;
  const active = activeCharacter(profile);
  const line = (character: CharacterRecord): string =>
    [
      language.t("page.characters.line", characterWords(language, character)),
      character === active && language.t("page.characters.active"),
      memberships.some(({ characterId }) => characterId === character.id) && language.t("page.characters.in-run"),
    ]
      .filter(Boolean)
      .join(" · ");
  const text = lines(
    heading(language.t("page.characters.title", { count: characters.length, most: MAX_CHARACTERS })),
    deleted && language.t("page.characters.deleted", { name: literal(deleted.name) }),
    ...characters.map((character, index) => `${index + 1}. ${line(character)}`),
    characters.length === 0 && language.t("page.characters.none"),
  );
  const options = characters.map((character, index) => ({
    action: page("sheet", character.id),
    label: `${index + 1}. ${isolated(character.name)}`,
    description: language.t("page.characters.description", characterWords(language, character)),
  }));
  return {
    tone: "calm",
    text,
    rows: [
      ...buttons(quickStart(language), { action: page("create"), label: language.t("page.link.create"), emoji: "🎲" }),
      ...menus(language, language.t("page.characters.open"), options),
      ...menus(
        language,
        language.t("page.characters.switch"),
        characters.map(
          (character, index) =>
            character !== active && {
              action: page("switch", character.id),
              label: language.t("page.characters.switch-to", { number: index + 1, name: isolated(character.name) }),
            },
        ),
      ),
    ],
  };
}

export function deleteCharacterScreen(language: Language, character: CharacterRecord): GameScreen {
  const text = lines(
    heading(language.t("page.characters.delete.title", { name: literal(character.name) })),
    language.t("page.characters.delete.text", characterWords(language, character)),
  );
  return {
    tone: "warning",
    text,
    rows: buttons(
      { action: page("characters"), label: language.t("page.characters.delete.keep") },
      {
        action: page("delete", character.id, "yes"),
        label: language.t("page.characters.delete.confirm"),
        look: "danger",
      },
    ),
  };
}
