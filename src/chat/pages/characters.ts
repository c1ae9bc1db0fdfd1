import { type CreationStep, owned } from "../../game/characters.js";
import { type Answers, readDraftMove } from "../../game/draft-moves.js";
import { refuse } from "../../game/refused.js";
import { page } from "../../screens/actions.js";
import { creatorForm, creatorScreen } from "../../screens/pages/creator.js";
import { charactersScreen, deleteCharacterScreen, editForm, sheetScreen } from "../../screens/pages/sheet.js";
import { nameKey } from "../../screens/text.js";
import { genderLetter, genders, inEveryGender, races } from "../../screens/words/identity.js";
import { type Context, privately, type Shown } from "../context.js";
import type { Candidate } from "../matching.js";
import type { Page } from "./page.js";

export async function showSheet(
  context: Context,
  id: string,
  occasion: Parameters<typeof sheetScreen>[4] = null,
): Promise<Shown> {
  const { game, caller } = context;
  const profile = await game.accounts.profile(caller);
  return privately(
    context,
    sheetScreen(context.language, owned(profile, id), profile, game.content, occasion),
    page("sheet", id),
  );
}

const characters = async (context: Context): Promise<Shown> => {
  return privately(
    context,
    charactersScreen(context.language, await context.game.accounts.profile(context.caller)),
    page("characters"),
  );
};

/** With the draft gone, as after a second press on its last button, the present is the list of characters. */
export function showCreation(context: Context, step: CreationStep | null): Promise<Shown> | Shown {
  if (!step) return characters(context);
  if ("finished" in step) return showSheet(context, step.finished.id, "created");
  return privately(
    context,
    creatorScreen(context.language, step, context.game.content, context.caller.name),
    page("creator"),
  );
}

/** A race or gender may be typed in the caller's language. Anything else is left for the game to judge. */
function understood({ language }: Context, answers: Answers): Answers {
  const meaning = (typed: Answers["race"], known: readonly Candidate[]): Answers["race"] =>
    known.find(({ name }) => typeof typed === "string" && nameKey(name) === nameKey(typed))?.value ?? typed;
  const letters = genders(language).map(({ value }) => ({ name: genderLetter(language, value), value }));
  const raceIds = races(language).map(({ value }) => value);
  return {
    ...answers,
    race: meaning(answers.race, inEveryGender(language, "race", raceIds)),
    gender: meaning(answers.gender, [...genders(language), ...letters]),
  };
}

export async function createCharacter(context: Context, answers: Answers, wanted?: string): Promise<Shown> {
  const { game, caller } = context;
  return showCreation(context, await game.characters.create(caller, understood(context, answers), wanted));
}

export async function editCharacter(context: Context, id: string, answers: Answers): Promise<Shown> {
  await context.game.characters.edit(context.caller, id, understood(context, answers));
  return showSheet(context, id, "edited");
}

const create: Page = (context) => createCharacter(context, context.fields ?? {});

export const CHARACTER_PAGES = {
  create,
  characters,
  creator: async (context) => showCreation(context, await context.game.characters.creation(context.caller)),
  async draft(context, [stamp = "", move, value]) {
    return showCreation(
      context,
      await context.game.characters.advance(
        context.caller,
        stamp,
        readDraftMove(context.caller, move, value) ?? refuse({ why: "unknown-control" }),
      ),
    );
  },
  /** A form carries no stamp, so it can be cancelled, reopened, or sent long afterwards. */
  "draft-form": async (context, args) =>
    context.fields
      ? create(context, args)
      : { form: creatorForm(context.language, args[0] === "level" ? "level" : "name") },
  sheet: (context, [id = ""]) => showSheet(context, id),
  async switch(context, [id = ""]) {
    await context.game.characters.activate(context.caller, id);
    return showSheet(context, id, "switched");
  },
  async edit(context, [id = ""]) {
    return context.fields
      ? editCharacter(context, id, context.fields)
      : { form: editForm(context.language, await context.game.characters.atRest(context.caller, id)) };
  },
  async delete(context, [id = "", sure]) {
    const { game, caller } = context;
    if (!sure)
      return privately(
        context,
        deleteCharacterScreen(context.language, await game.characters.atRest(caller, id)),
        page("delete", id),
      );
    const deleted = await game.characters.remove(caller, id);
    return privately(
      context,
      charactersScreen(context.language, await game.accounts.profile(caller), deleted),
      page("characters"),
    );
  },
} satisfies Record<string, Page>;
