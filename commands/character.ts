import { inAnyLanguage } from "../src/chat/candidates.js";
import { type Context, inOtherLanguages, privately } from "../src/chat/context.js";
import { type Candidate, match, withAliases } from "../src/chat/matching.js";
import { createCharacter, editCharacter } from "../src/chat/pages/characters.js";
import { command, type SlashCommand } from "../src/chat/slash.js";
import { refuse } from "../src/game/refused.js";
import { activeCharacter } from "../src/game/roster.js";
import type { Profile } from "../src/game/store.js";
import type { Language } from "../src/locales/language.js";
import { page } from "../src/screens/actions.js";
import { blankSheetScreen } from "../src/screens/pages/sheet.js";
import { nameKey } from "../src/screens/text.js";
import { characterWords, genders, inEveryGender, races } from "../src/screens/words/identity.js";
import { nameOf } from "../src/screens/words/names.js";

const IDENTITY = {
  name: {},
  race: { suggest: (context: Context) => inAnyLanguage(context, ({ language }) => races(language)) },
  gender: { suggest: (context: Context) => inAnyLanguage(context, ({ language }) => genders(language)) },
  level: { type: "integer" },
} as const;

function roles(context: Context): Candidate[] {
  const ids = [...context.game.content.roles.keys()];
  const named = ids.map((id) => ({ name: nameOf(context.language, "role", id).text, value: id }));
  return withAliases(
    named,
    [context, ...inOtherLanguages(context)].map(({ language }) => inEveryGender(language, "role", ids)),
  );
}

/** Where any two are namesakes, all carry their number in the list, so that no name can pass for a numbered one. */
function candidates(language: Language, { characters }: Profile): Candidate[] {
  const numbered = new Set(characters.map(({ name }) => nameKey(name))).size < characters.length;
  return characters.map((entry, index) => ({
    name: numbered ? `${entry.name} (${index + 1})` : entry.name,
    value: entry.id,
    note: language.t("page.characters.note", characterWords(language, entry)),
  }));
}

const which = {
  suggest: async ({ game, caller, language }: Context) => candidates(language, await game.accounts.profile(caller)),
};

async function chosen({ game, caller, language }: Context, typed: string | undefined): Promise<string | undefined> {
  const profile = await game.accounts.profile(caller);
  return typed === undefined ? activeCharacter(profile)?.id : match(typed, "character", candidates(language, profile));
}

async function required(context: Context, typed: string | undefined): Promise<string> {
  return (await chosen(context, typed)) ?? refuse({ why: "no-character" });
}

export const character: SlashCommand = {
  name: "character",
  subcommands: [
    command({
      name: "create",
      options: { ...IDENTITY, role: { suggest: async (context) => roles(context) } },
      run: (context, { role, ...answers }) =>
        createCharacter(context, answers, role && match(role, "option", roles(context))),
    }),
    command({
      name: "sheet",
      options: { character: which },
      async run(context, given) {
        const id = await chosen(context, given.character);
        return id
          ? context.act(page("sheet", id))
          : privately(context, blankSheetScreen(context.language), page("characters"));
      },
    }),
    command({
      name: "edit",
      options: { ...IDENTITY, character: which },
      async run(context, { character, ...answers }) {
        const id = await required(context, character);
        return Object.values(answers).some((answer) => answer !== undefined)
          ? editCharacter(context, id, answers)
          : context.act(page("edit", id));
      },
    }),
    command({ name: "list", run: (context) => context.act(page("characters")) }),
    command({
      name: "switch",
      options: { character: which },
      run: async (context, given) =>
        context.act(
          given.character === undefined ? page("characters") : page("switch", await required(context, given.character)),
        ),
    }),
    command({
      name: "delete",
      options: { character: which },
      run: async (context, given) => context.act(page("delete", await required(context, given.character))),
    }),
  ],
};
