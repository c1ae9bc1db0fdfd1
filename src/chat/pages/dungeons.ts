import { EXAMPLE, type Stored, type Waiting } from "../../game/dungeons.js";
import { Refused } from "../../game/refused.js";
import type { DungeonListing } from "../../game/store.js";
import { page } from "../../screens/actions.js";
import {
  downloadScreen,
  dungeonScreen,
  dungeonsScreen,
  exampleScreen,
  pasteForm,
  pasteRefusedScreen,
  type Queue,
  removeDungeonScreen,
  type Sending,
  templateScreen,
} from "../../screens/pages/dungeons.js";
import { refusalScreen } from "../../screens/pages/notices.js";
import { submissionScreen, submissionsScreen } from "../../screens/pages/submissions.js";
import { type Answer, type Context, privately, type Shown } from "../context.js";
import type { Page } from "./page.js";
import { openBoard } from "./starting.js";

function showOutcome(context: Context, outcome: Stored | Waiting): Shown {
  const { language, caller } = context;
  return "stored" in outcome
    ? privately(context, dungeonScreen(language, outcome.stored, true, outcome), page("dungeon", outcome.stored.id))
    : privately(context, submissionScreen(language, outcome, caller), page("submission", outcome.submission.id));
}

export async function sendDungeon(
  context: Context,
  how: Sending,
  input: Uint8Array | string,
  name: string | undefined,
  fileName?: string,
): Promise<Shown> {
  const upload = { input, name, fileName, unnamed: context.language.t("page.dungeon.unnamed") };
  return showOutcome(context, await context.game.dungeons[how](context.caller, upload));
}

async function queueOf({ game, caller }: Context): Promise<Queue> {
  const { submissions } = game.dungeons;
  return { waiting: await submissions.list(caller), judged: await submissions.judged(caller) };
}

async function showDungeons(context: Context, removed?: DungeonListing): Promise<Shown> {
  const { game, caller, language } = context;
  const [dungeons, queue] = [await game.dungeons.list(caller), await queueOf(context)];
  return privately(context, dungeonsScreen(language, dungeons, queue, caller.manager, removed), page("dungeons"));
}

function showExample(context: Context, step: string | undefined): Shown | Promise<Shown> {
  const { game, caller, language } = context;
  const example = game.dungeons.example();
  if (step === "download") return { screen: templateScreen(language, example, game.content), place: "private" };
  if (step === "add") return sendDungeon(context, "upload", example.source, undefined);
  return privately(context, exampleScreen(language, example, caller.manager), page("dungeon", EXAMPLE));
}

async function paste(context: Context, how: Sending): Promise<Answer> {
  const { game, language, fields } = context;
  if (!fields) return { form: pasteForm(language, how) };
  const { text = "", name } = fields;
  try {
    return await sendDungeon(context, how, text, name?.trim() || undefined);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    const refusal = refusalScreen(language, error.refusal, game.content, true);
    return { screen: pasteRefusedScreen(language, how, refusal, text), place: "private" };
  }
}

export const DUNGEON_PAGES = {
  dungeons: (context) => showDungeons(context),
  async dungeon(context, [id = "", step]) {
    if (id === EXAMPLE) return showExample(context, step);
    const entry = await context.game.dungeons.find(context.caller, id);
    return step
      ? { screen: downloadScreen(context.language, entry), place: "private" }
      : privately(context, dungeonScreen(context.language, entry, context.caller.manager), page("dungeon", id));
  },
  "dungeon-play": async (context, [id = ""]) =>
    openBoard(context, await context.game.dungeons.play(context.caller, id)),
  async "dungeon-remove"(context, [id = "", sure]) {
    const { game, caller, language } = context;
    game.dungeons.permitChanges(caller);
    return sure
      ? showDungeons(context, await game.dungeons.remove(caller, id))
      : privately(
          context,
          removeDungeonScreen(language, await game.dungeons.find(caller, id)),
          page("dungeon-remove", id),
        );
  },
  async "dungeon-paste"(context) {
    context.game.dungeons.permitChanges(context.caller);
    return paste(context, "upload");
  },
  "dungeon-submit": (context) => paste(context, "submit"),
  async submissions(context) {
    const { caller, language } = context;
    const queue = await queueOf(context);
    return privately(context, submissionsScreen(language, queue, caller.manager), page("submissions"));
  },
  async submission(context, [id = "", step, replacing]) {
    const { caller, language } = context;
    const { dungeons } = context.game;
    if (step === "approve") return showOutcome(context, await dungeons.approve(caller, id, replacing));
    if (step === "download")
      return { screen: downloadScreen(language, await dungeons.submissions.find(caller, id)), place: "private" };
    if (step !== "remove") return showOutcome(context, await dungeons.review(caller, id));
    const removed = await dungeons.submissions.remove(caller, id);
    const queue = await queueOf(context);
    return privately(context, submissionsScreen(language, queue, caller.manager, removed), page("submissions"));
  },
} satisfies Record<string, Page>;
