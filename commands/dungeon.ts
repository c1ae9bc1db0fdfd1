import type { Context } from "../src/chat/context.js";
import { type Candidate, match } from "../src/chat/matching.js";
import { sendDungeon } from "../src/chat/pages/dungeons.js";
import { command, type Leaf, type SlashCommand } from "../src/chat/slash.js";
import { DUNGEON_LIMITS } from "../src/content/reader/limits.js";
import { EXAMPLE } from "../src/game/dungeons.js";
import { refuse } from "../src/game/refused.js";
import { type Action, page } from "../src/screens/actions.js";
import { pasteForm, type Sending } from "../src/screens/pages/dungeons.js";
import { fitsIn } from "../src/screens/text.js";

async function names({ game, caller }: Context): Promise<Candidate[]> {
  return (await game.dungeons.list(caller)).map(({ id, name }) => ({ name, value: id }));
}

async function idOf(context: Context, typed: string): Promise<string> {
  const known = await names(context);
  return known.length > 0 ? match(typed, "dungeon", known) : refuse({ why: "no-dungeons" });
}

function byName(name: string, action: (id: string) => Action): Leaf {
  return command({
    name,
    options: { name: { required: true, suggest: names } },
    run: async (context, given) => context.act(action(await idOf(context, given.name))),
  });
}

function sending(how: Sending): Leaf {
  return command({
    name: how,
    options: { file: { type: "file" }, name: {} },
    async run(context, { file, name }) {
      if (how === "upload") context.game.dungeons.permitChanges(context.caller);
      if (name && !fitsIn(name, DUNGEON_LIMITS.nameLength)) refuse({ why: "dungeon-name" });
      if (!file) return { form: pasteForm(context.language, how, name) };
      if (file.size > DUNGEON_LIMITS.bytes) refuse({ why: "file-too-large" });
      const download = await file.read(DUNGEON_LIMITS.bytes);
      if ("failure" in download) refuse({ why: `file-${download.failure}` });
      return sendDungeon(context, how, download.bytes, name, file.fileName.replace(/\.\w+$/, ""));
    },
  });
}

export const dungeon: SlashCommand = {
  name: "dungeon",
  serversOnly: true,
  subcommands: [
    sending("upload"),
    command({ name: "list", run: (context) => context.act(page("dungeons")) }),
    byName("play", (id) => page("dungeon-play", id)),
    command({
      name: "download",
      options: { name: { suggest: names } },
      run: async (context, { name }) =>
        context.act(page("dungeon", name === undefined ? EXAMPLE : await idOf(context, name), "download")),
    }),
    byName("remove", (id) => page("dungeon-remove", id)),
    sending("submit"),
    command({ name: "submissions", run: (context) => context.act(page("submissions")) }),
  ],
};
