import type { Pace } from "../game/allowances.js";
import { StoreUnavailable } from "../game/store.js";
import { lines, small } from "../screens/text.js";
import type { Context, Shown } from "./context.js";

/** Why something meant for the channel can't go there. */
type Obstacle = "elsewhere" | "too-many" | "not-counted";

export function isElsewhere({ caller, rules: { playChannelId } }: Context): boolean {
  return playChannelId !== null && playChannelId !== caller.channelId && playChannelId !== caller.parentId;
}

/** Takes one post from the caller's allowance, unless something stands in its way. */
export async function obstacleTo(context: Context, pace: Pace | "free"): Promise<Obstacle | null> {
  const { game, caller } = context;
  if (isElsewhere(context)) return "elsewhere";
  if (pace === "free" || caller.guildId === null || caller.alone) return null;
  try {
    return (await game.allowances.spend(caller, pace)) ? null : "too-many";
  } catch (error) {
    // A turn may be committed by now, so it must be shown, and not reported as lost.
    if (error instanceof StoreUnavailable) return "not-counted";
    throw error;
  }
}

async function kept(context: Context, { followUp: _, ...shown }: Shown, obstacle: Obstacle): Promise<Shown> {
  const { readers, caller, rules, source } = context;
  // A press on a run learns its presser's language only on the way.
  const language = await readers.own(caller);
  const { ping: _ping, ...screen } = shown.screen;
  const note = language.t(`company.private.${obstacle}`, { channel: `<#${rules.playChannelId}>` });
  // A screen to play on takes the place of the private one that led to it. A post doesn't.
  const place = source === "private" && shown.route !== undefined ? "update" : "private";
  return { ...shown, place, screen: { ...screen, text: lines(screen.text, small(note), small(shown.ifPrivate)) } };
}

/** The one gate to a channel: what is public stays so only in the server's chosen channel, and at a person's pace. */
export async function published(context: Context, shown: Shown): Promise<Shown> {
  const { place, screen, followUp, pace = screen.ping ? "ping" : "post" } = shown;
  if (place === "update" && context.source === "public" && isElsewhere(context))
    return kept(context, shown, "elsewhere");
  if (place !== "public" && !followUp) return shown;
  const obstacle = await obstacleTo(context, followUp?.ping ? "ping" : pace);
  if (!obstacle) return shown;
  return place === "public" ? kept(context, shown, obstacle) : { ...shown, followUp: undefined };
}
