import { refuse } from "../../game/refused.js";
import { page } from "../../screens/actions.js";
import { type Decision, decisionScreen, overviewScreen, statsScreen } from "../../screens/pages/managing.js";
import { type Context, privately, type Shown } from "../context.js";
import type { UserValue } from "../protocol.js";
import type { Page } from "./page.js";

function decided(context: Context, decision: Decision, userId: string): Shown {
  return privately(context, decisionScreen(context.language, decision, userId), page("manage"));
}

async function overview(context: Context, note?: string): Promise<Shown> {
  const screen = overviewScreen(context.language, await context.game.managing.overview(context.caller), note);
  return privately(context, screen, page("manage"));
}

export async function setChannel(context: Context, channelId: string | null): Promise<Shown> {
  await context.game.managing.keepTo(context.caller, channelId);
  return overview(context, context.language.t("manage.saved"));
}

export async function setBan(context: Context, user: UserValue, banned: boolean): Promise<Shown> {
  await context.game.managing.ban(context.caller, user, banned);
  return decided(context, banned ? "ban" : "unban", user.userId);
}

export async function setMask(context: Context, user: UserValue, wanted?: boolean): Promise<Shown> {
  const masked = await context.game.managing.mask(context.caller, user, wanted);
  return decided(context, masked ? "mask" : "unmask", user.userId);
}

export const manage: Page = async (context, [what, userId]) => {
  const { game, caller, language } = context;
  if (what === undefined) return overview(context);
  if (what === "anywhere") return setChannel(context, null);
  if (what === "stats")
    return privately(context, statsScreen(language, await game.managing.stats(caller)), page("manage", "stats"));
  const user = { userId: userId || refuse({ why: "unknown-control" }), bot: false };
  if (what === "ban" || what === "unban") return setBan(context, user, what === "ban");
  if (what === "mask" || what === "unmask") return setMask(context, user, what === "mask");
  return refuse({ why: "unknown-control" });
};
