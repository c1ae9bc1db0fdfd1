import { type Answers, STATS } from "../../engine/sheet/character-sheet.js";
import { DICE_METHODS } from "../../engine/sheet/dice.js";
import type { DraftMove } from "../../engine/sheet/draft.js";
import { type CreationStep, owned } from "../../game/characters.js";
import { page } from "../../screens/actions.js";
import { creatorForm, creatorScreen } from "../../screens/pages/creator.js";
import { charactersScreen, deleteCharacterScreen, editForm, sheetScreen } from "../../screens/pages/sheet.js";
import { type Context, complain, privately, type Shown } from "../context.js";
import type { Page } from "./page.js";

export async function showSheet(
  context: Context,
  id: string,
  occasion: Parameters<typeof sheetScreen>[3] = null,
): Promise<Shown> {
  const { game, caller } = context;
  const profile = await game.accounts.profile(caller);
  return privately(context, sheetScreen(owned(profile, id), profile, game.content, occasion), page("sheet", id));
}

const characters = async (context: Context): Promise<Shown> => {
  return privately(context, charactersScreen(await context.game.accounts.profile(context.caller)), page("characters"));
};

/** With the draft gone, as after a second press on its last button, the present is the list of characters. */
export function showCreation(context: Context, step: CreationStep | null): Promise<Shown> | Shown {
  if (!step) return characters(context);
  if ("finished" in step) return showSheet(context, step.finished.id, "created");
  return privately(context, creatorScreen(step, context.game.content, context.caller.name), page("creator"));
}

export async function editCharacter(context: Context, id: string, answers: Answers): Promise<Shown> {
  await context.game.characters.edit(context.caller, id, answers);
  return showSheet(context, id, "edited");
}

function draftMove(context: Context, move: string | undefined, value = ""): DraftMove | { move: "restart" } {
  const method = DICE_METHODS.find((known) => known === value);
  const stat = STATS.find((known) => known === value);
  if (move === "own-name") return { move: "answer", answers: { name: context.caller.name } };
  if (move === "race" || move === "gender" || move === "level") return { move: "answer", answers: { [move]: value } };
  if (move === "role" || move === "job") return { move, name: value };
  if (move === "auto" || move === "undo" || move === "restart") return { move };
  if (move === "roll" && method) return { move, method };
  return move === "assign" && stat ? { move, stat } : complain({ why: "unknown-control" });
}

const create: Page = async (context) =>
  showCreation(context, await context.game.characters.create(context.caller, context.fields ?? {}));

export const CHARACTER_PAGES = {
  create,
  characters,
  creator: async (context) => showCreation(context, await context.game.characters.creation(context.caller)),
  async draft(context, [stamp = "", move, value]) {
    return showCreation(
      context,
      await context.game.characters.advance(context.caller, stamp, draftMove(context, move, value)),
    );
  },
  /** A form carries no stamp, so it can be cancelled, reopened, or sent long afterwards. */
  "draft-form": async (context, args) =>
    context.fields ? create(context, args) : { form: creatorForm(args[0] === "level" ? "level" : "name") },
  sheet: (context, [id = ""]) => showSheet(context, id),
  async switch(context, [id = ""]) {
    await context.game.characters.activate(context.caller, id);
    return showSheet(context, id, "switched");
  },
  async edit(context, [id = ""]) {
    return context.fields
      ? editCharacter(context, id, context.fields)
      : { form: editForm(await context.game.characters.atRest(context.caller, id)) };
  },
  async delete(context, [id = "", sure]) {
    const { game, caller } = context;
    if (!sure)
      return privately(context, deleteCharacterScreen(await game.characters.atRest(caller, id)), page("delete", id));
    const deleted = await game.characters.remove(caller, id);
    return privately(context, charactersScreen(await game.accounts.profile(caller), deleted), page("characters"));
  },
} satisfies Record<string, Page>;
