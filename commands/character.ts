import { type Context, complain, privately } from "../src/chat/context.js";
import { type Candidate, folded, match } from "../src/chat/matching.js";
import { editCharacter, showCreation } from "../src/chat/pages/characters.js";
import { command, type SlashCommand } from "../src/chat/slash.js";
import { GENDERS, RACES } from "../src/engine/sheet/character-sheet.js";
import { activeCharacter } from "../src/game/roster.js";
import type { Profile } from "../src/game/store.js";
import { page } from "../src/screens/actions.js";
import { blankSheetScreen, characterLabel } from "../src/screens/pages/sheet.js";
import { capital } from "../src/screens/text.js";

function words(names: readonly string[]): () => Promise<Candidate[]> {
  return async () => names.map((name) => ({ name, value: name }));
}

const IDENTITY = {
  name: {},
  race: { suggest: words(RACES) },
  gender: { suggest: words(Object.values(GENDERS).map(capital)) },
  level: { type: "integer" },
} as const;

/** Where any two are namesakes, all carry their number in the list, so that no name can pass for a numbered one. */
function candidates({ characters }: Profile): Candidate[] {
  const numbered = new Set(characters.map(({ name }) => folded(name))).size < characters.length;
  return characters.map((entry, index) => ({
    name: numbered ? `${entry.name} (${index + 1})` : entry.name,
    value: entry.id,
    note: characterLabel(entry),
  }));
}

const which = {
  suggest: async ({ game, caller }: Context) => candidates(await game.accounts.profile(caller)),
};

async function chosen({ game, caller }: Context, typed: string | undefined): Promise<string | undefined> {
  const profile = await game.accounts.profile(caller);
  return typed === undefined ? activeCharacter(profile)?.id : match(typed, "character", candidates(profile));
}

async function required(context: Context, typed: string | undefined): Promise<string> {
  return (await chosen(context, typed)) ?? complain({ why: "no-character" });
}

export const character: SlashCommand = {
  name: "character",
  subcommands: [
    command({
      name: "create",
      options: IDENTITY,
      run: async (context, given) => showCreation(context, await context.game.characters.create(context.caller, given)),
    }),
    command({
      name: "sheet",
      options: { character: which },
      async run(context, given) {
        const id = await chosen(context, given.character);
        return id ? context.act(page("sheet", id)) : privately(context, blankSheetScreen(), page("characters"));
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
