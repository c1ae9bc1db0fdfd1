import { type Context, complain, privately } from "../src/chat/context.js";
import { type Candidate, folded, match } from "../src/chat/matching.js";
import { editCharacter, showCreation } from "../src/chat/pages/characters.js";
import type { Given, SlashCommand, SlashOption } from "../src/chat/slash.js";
import { type Answers, GENDERS, RACES } from "../src/engine/sheet/character-sheet.js";
import { activeCharacter } from "../src/game/roster.js";
import type { Profile } from "../src/game/store.js";
import { page } from "../src/screens/actions.js";
import { blankSheetScreen, characterLabel } from "../src/screens/pages/sheet.js";
import { capital } from "../src/screens/text.js";

function words(names: readonly string[]): () => Promise<Candidate[]> {
  return async () => names.map((name) => ({ name, value: name }));
}

const IDENTITY: SlashOption[] = [
  { name: "name" },
  { name: "race", suggest: words(RACES) },
  { name: "gender", suggest: words(Object.values(GENDERS).map(capital)) },
  { name: "level", type: "integer" },
];

function answersOf(given: Given): Answers {
  return {
    name: given.text("name"),
    race: given.text("race"),
    gender: given.text("gender"),
    level: given.number("level"),
  };
}

/** Where any two are namesakes, all carry their number in the list, so that no name can pass for a numbered one. */
function candidates({ characters }: Profile): Candidate[] {
  const numbered = new Set(characters.map(({ name }) => folded(name))).size < characters.length;
  return characters.map((entry, index) => ({
    name: numbered ? `${entry.name} (${index + 1})` : entry.name,
    value: entry.id,
    note: characterLabel(entry),
  }));
}

const which: SlashOption = {
  name: "character",
  suggest: async ({ game, caller }) => candidates(await game.accounts.profile(caller)),
};

async function chosen({ game, caller }: Context, given: Given): Promise<string | undefined> {
  const profile = await game.accounts.profile(caller);
  const typed = given.text("character");
  return typed === undefined ? activeCharacter(profile)?.id : match(typed, "character", candidates(profile));
}

async function required(context: Context, given: Given): Promise<string> {
  return (await chosen(context, given)) ?? complain({ why: "no-character" });
}

export const character: SlashCommand = {
  name: "character",
  subcommands: [
    {
      name: "create",
      options: IDENTITY,
      run: async (context, given) =>
        showCreation(context, await context.game.characters.create(context.caller, answersOf(given))),
    },
    {
      name: "sheet",
      options: [which],
      async run(context, given) {
        const id = await chosen(context, given);
        return id ? context.act(page("sheet", id)) : privately(context, blankSheetScreen(), page("characters"));
      },
    },
    {
      name: "edit",
      options: [...IDENTITY, which],
      async run(context, given) {
        const [id, answers] = [await required(context, given), answersOf(given)];
        return Object.values(answers).some((answer) => answer !== undefined)
          ? editCharacter(context, id, answers)
          : context.act(page("edit", id));
      },
    },
    { name: "list", run: (context) => context.act(page("characters")) },
    {
      name: "switch",
      options: [which],
      run: async (context, given) =>
        context.act(
          given.text("character") === undefined ? page("characters") : page("switch", await required(context, given)),
        ),
    },
    {
      name: "delete",
      options: [which],
      run: async (context, given) => context.act(page("delete", await required(context, given))),
    },
  ],
};
