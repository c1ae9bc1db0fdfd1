import { Refused } from "../../game/refused.js";
import { page } from "../../screens/actions.js";
import {
  downloadScreen,
  dungeonScreen,
  dungeonsScreen,
  pasteForm,
  pasteRefusedScreen,
  removeDungeonScreen,
} from "../../screens/pages/dungeons.js";
import { refusalScreen } from "../../screens/pages/notices.js";
import { type Context, privately, type Shown } from "../context.js";
import type { Page } from "./page.js";
import { openBoard } from "./starting.js";

export async function uploadDungeon(
  context: Context,
  input: Uint8Array | string,
  name: string | undefined,
  fileName?: string,
): Promise<Shown> {
  const stored = await context.game.dungeons.upload(context.caller, input, name, {
    fileName,
    unnamed: context.language.t("page.dungeon.unnamed"),
  });
  return privately(context, dungeonScreen(context.language, stored, true, stored), page("dungeon", stored.id));
}

export const DUNGEON_PAGES = {
  async dungeons(context) {
    const { game, caller } = context;
    return privately(
      context,
      dungeonsScreen(context.language, await game.dungeons.list(caller), caller.manager),
      page("dungeons"),
    );
  },
  async dungeon(context, [id = "", download]) {
    const entry = await context.game.dungeons.find(context.caller, id);
    return download
      ? { screen: downloadScreen(context.language, entry), place: "private" }
      : privately(context, dungeonScreen(context.language, entry, context.caller.manager), page("dungeon", id));
  },
  "dungeon-play": async (context, [id = ""]) =>
    openBoard(context, await context.game.dungeons.play(context.caller, id)),
  async "dungeon-remove"(context, [id = "", sure]) {
    const { game, caller } = context;
    game.dungeons.permitChanges(caller);
    if (!sure)
      return privately(
        context,
        removeDungeonScreen(context.language, await game.dungeons.find(caller, id)),
        page("dungeon-remove", id),
      );
    const removed = await game.dungeons.remove(caller, id);
    return privately(
      context,
      dungeonsScreen(context.language, await game.dungeons.list(caller), true, removed),
      page("dungeons"),
    );
  },
  async "dungeon-paste"(context) {
    const { game, caller, fields } = context;
    game.dungeons.permitChanges(caller);
    if (!fields) return { form: pasteForm(context.language) };
    const { text = "", name } = fields;
    try {
      return await uploadDungeon(context, text, name?.trim() || undefined);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      return {
        screen: pasteRefusedScreen(
          context.language,
          refusalScreen(context.language, error.refusal, game.content, true),
          text,
        ),
        place: "private",
      };
    }
  },
} satisfies Record<string, Page>;
