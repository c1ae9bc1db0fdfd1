import type { Recap } from "../game/heralds.js";
import { refuse } from "../game/refused.js";
import { managedServerOf, serverOf } from "../game/services.js";
import { Conflict } from "../game/store.js";
import { recapScreen } from "../screens/pages/recap.js";
import { lines, small } from "../screens/text.js";
import { type Answer, type Context, forServer, privately, type Shown } from "./context.js";
import { withControlIds } from "./controls.js";
import { Masks } from "./masks.js";
import { masked } from "./pages/records.js";
import type { Herald, RoleValue } from "./protocol.js";

/** The recap and the champion's role: turning them on, and seeing to them once a day. */

function heraldOf(context: Context): Herald {
  managedServerOf(context.caller);
  return context.herald ?? refuse({ why: "bot-absent" });
}

function told(context: Context, text: string, trouble = false): Shown {
  return privately(context, { tone: trouble ? "warning" : "calm", text, rows: [] });
}

function remedy({ language, caller }: Context, herald: Herald, what: "post" | "roles"): string {
  return language.t(`herald.grant.${what}`, { link: herald.inviteLink(serverOf(caller), what) });
}

export async function setAnnouncements(context: Context, channelId: string | null): Promise<Shown> {
  const { game, caller, language } = context;
  if (channelId === null) {
    await game.heralds.announceIn(caller, null, false);
    return told(context, language.t("herald.recap.off"));
  }
  const herald = heraldOf(context);
  // Discord says what the bot may do in this channel alone. Of another, the first recap finds out.
  const here = channelId === caller.channelId;
  const refused = here && caller.botCan?.post === false;
  await game.heralds.announceIn(caller, channelId, refused);
  if (refused) return told(context, remedy(context, herald, "post"), true);
  const needs = language.t("herald.recap.needs", { link: herald.inviteLink(serverOf(caller), "post") });
  const on = language.t("herald.recap.on", { channel: `<#${channelId}>` });
  return told(context, lines(on, !here && language.t("herald.recap.unchecked"), small(needs)));
}

export async function setChampion(context: Context, role: RoleValue | null): Promise<Shown> {
  const { game, caller, language } = context;
  if (role === null) {
    await game.heralds.passRole(caller, null, false);
    const { herald } = context;
    if (herald && caller.botCan?.giveRoles) context.later(() => crown(context, herald, null));
    return told(context, language.t("herald.champion.off"));
  }
  const herald = heraldOf(context);
  if (!caller.managesRoles) refuse({ why: "roles-managers-only" });
  if (role.moderates) refuse({ why: "role-moderates" });
  if (!role.assignable) refuse({ why: "role-unassignable" });
  const refused = caller.botCan?.giveRoles === false;
  await game.heralds.passRole(caller, role.roleId, refused);
  if (refused) return told(context, remedy(context, herald, "roles"), true);
  context.later(() => crown(context, herald, role.roleId));
  return told(context, language.t("herald.champion.on", { role: `<@&${role.roleId}>` }));
}

/** What merely fails is left for tomorrow. */
async function crown({ game: { heralds }, caller }: Context, herald: Herald, roleId: string | null): Promise<void> {
  const { crowned, deposed } = await heralds.succession(caller, roleId);
  for (const champion of deposed) {
    const errand = await herald.takeRole(champion.guildId, champion.playerId, champion.roleId);
    if (errand === "failed") return;
    // A role that is no longer the champion's may well have been deleted, and mustn't hold up the one that is.
    if (errand === "forbidden" && champion.roleId === roleId) return heralds.noteRefused(caller, "championRefused");
    await heralds.noteDeposed(champion);
  }
  for (const champion of crowned) {
    const errand = await herald.giveRole(champion.guildId, champion.playerId, champion.roleId);
    if (errand === "forbidden") return heralds.noteRefused(caller, "championRefused");
    if (errand === "done") await heralds.noteCrowned(champion).catch(unlessErased);
  }
}

function unlessErased(error: unknown): void {
  if (!(error instanceof Conflict)) throw error;
}

/** The request that brings a recap on may be one that read no masks. */
async function covered({ game, caller, language }: Context, recap: Recap): Promise<Recap> {
  const masks = new Masks(language, (await game.managing.rules(caller)).masked);
  return { ...recap, daily: { ...recap.daily, entries: masked({ masks }, recap.daily.entries) } };
}

async function seeToTheDay(context: Context, herald: Herald): Promise<void> {
  const { game, caller, language } = context;
  const guild = await game.heralds.claim(serverOf(caller));
  if (!guild) return;
  const { id, heraldedDay, recapChannelId, championRoleId } = guild;
  const recap = recapChannelId && !guild.recapRefused && (await game.heralds.recap(caller, heraldedDay));
  if (recap) {
    const screen = withControlIds(recapScreen(language, await covered(context, recap)), "");
    const errand = await herald.post(recapChannelId, screen, id + heraldedDay.replaceAll("-", ""));
    if (errand === "forbidden") await game.heralds.noteRefused(caller, "recapRefused");
  }
  if (championRoleId && !guild.championRefused) await crown(context, herald, championRoleId);
}

/** For every request. The day's first in a server leaves the day's work for after its answer. */
export function noteRequest(context: Context): void {
  const { game, caller, herald } = context;
  if (herald && caller.guildId !== null && game.heralds.isDue(caller.guildId))
    context.later(() => seeToTheDay(forServer(context), herald));
}

/** For every slash command's answer. The bot can't write to a manager, so it tells them of a refusal when they call. */
export async function withTrouble(context: Context, answer: Answer): Promise<Answer> {
  const { game, caller, herald } = context;
  if (!herald || !caller.manager || "form" in answer || answer.place !== "private" || answer.screen.grid) return answer;
  const notes = (await game.heralds.trouble(caller)).map((what) => remedy(context, herald, what));
  const fresh = notes.filter((note) => !answer.screen.text.includes(note));
  return { ...answer, screen: { ...answer.screen, text: lines(answer.screen.text, ...fresh.map(small)) } };
}
