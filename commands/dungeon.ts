import type { Answer, Context } from "../src/chat/context.js";
import { type Candidate, match } from "../src/chat/matching.js";
import { uploadDungeon } from "../src/chat/pages/dungeons.js";
import type { FileValue } from "../src/chat/protocol.js";
import { command, type Leaf, type SlashCommand } from "../src/chat/slash.js";
import { DUNGEON_LIMITS } from "../src/content/reader/limits.js";
import { refuse } from "../src/game/refused.js";
import { type Action, page } from "../src/screens/actions.js";
import { pasteForm } from "../src/screens/pages/dungeons.js";

async function names({ game, caller }: Context): Promise<Candidate[]> {
  return (await game.dungeons.list(caller)).map(({ id, name }) => ({ name, value: id }));
}

function byName(name: string, action: (id: string) => Action): Leaf {
  return command({
    name,
    options: { name: { required: true, suggest: names } },
    async run(context, given) {
      const known = await names(context);
      if (known.length === 0) refuse({ why: "no-dungeons" });
      return context.act(action(match(given.name, "dungeon", known)));
    },
  });
}

async function upload(context: Context, file?: FileValue, name?: string): Promise<Answer> {
  context.game.dungeons.permitChanges(context.caller);
  if (name && [...name].length > DUNGEON_LIMITS.nameLength) refuse({ why: "dungeon-name" });
  if (!file) return { form: pasteForm(context.language, name) };
  if (file.size > DUNGEON_LIMITS.bytes) refuse({ why: "file-too-large" });
  const download = await file.read(DUNGEON_LIMITS.bytes);
  if ("failure" in download) refuse({ why: `file-${download.failure}` });
  return uploadDungeon(context, download.bytes, name, file.fileName.replace(/\.\w+$/, ""));
}

export const dungeon: SlashCommand = {
  name: "dungeon",
  serversOnly: true,
  subcommands: [
    command({
      name: "upload",
      options: { file: { type: "file" }, name: {} },
      run: (context, { file, name }) => upload(context, file, name),
    }),
    command({ name: "list", run: (context) => context.act(page("dungeons")) }),
    byName("play", (id) => page("dungeon-play", id)),
    byName("download", (id) => page("dungeon", id, "download")),
    byName("remove", (id) => page("dungeon-remove", id)),
  ],
};
