import type { Blow } from "../behaviour.js";
import type { Hit } from "../events.js";
import { atLeastOne } from "../perks.js";
import type { Character } from "./character.js";
import { causeFor, runHooks, trigger, triggerWith } from "./hooks.js";

/** What a blow comes to, before any ward. */
export function damageOf(blow: Blow): number {
  const { target, tool, cause } = blow;
  if (blow.lethal) return target.hp + target.ward;
  let factor = 1;
  for (const held of target.held) factor *= held.behaviour.damageFactor?.(causeFor(target, held), blow) ?? 1;
  if (factor === 0) return 0;
  let amount = blow.power * target.scale * factor;
  if (!tool) return atLeastOne(amount);
  const attacker = cause.self;
  for (const held of attacker.held) amount *= held.behaviour.attackFactor?.(causeFor(attacker, held), blow) ?? 1;
  const damage = atLeastOne(amount * (1 - target.armour / 100));
  return target.guarding ? Math.max(1, Math.floor(damage / 2)) : damage;
}

/** The one way in which HP is lost. An attack collects its hits for its own event; any other blow gets an event here. */
export function inflict(blow: Blow, hits?: Hit[]): void {
  const { cause, target, tool } = blow;
  const { arena, source, by } = cause;
  // Nothing hurts the party unannounced, and so a forecast can stop at the round's end.
  if (target.isDead || (arena.betweenRounds && target.side === "party")) return;
  const hit: Hit = { who: target.who, damage: target.absorb(damageOf(blow)), dead: false };
  if (hits) hits.push(hit);
  else arena.world.emit({ type: "hurt", hit, by });

  target.blame(source);
  target.takeDamage(hit.damage);
  for (const held of target.isDead && !blow.lethal ? target.held : [])
    if (target.isDead) runHooks(target, [held], "onFall");
  hit.dead = target.isDead;

  if (hit.dead) die(blow);
  else if (hit.damage > 0) trigger(target, "onHurt", blow, hit.damage);
  if (!tool || !source || source.side === target.side) return;
  if (!target.isDead) trigger(target, "onStruck", source);
  if (!source.isDead) triggerWith(source, tool, "onHit", blow, hit.damage);
}

/** Whoever struck; or, if that was a friend or the ground, the opponent who brought it about. */
function killerOf({ target, cause: { source } }: Blow): Character | null {
  return source && source.side !== target.side ? source : (target.blamed ?? source?.blamed ?? null);
}

function die(blow: Blow): void {
  const { target, tool, cause } = blow;
  const killer = killerOf(blow);
  target.fall(blow);
  trigger(target, "onDeath", blow);
  for (const friend of target.friends) trigger(friend, "onFriendDeath", target);
  if (!killer || killer.isDead) return;
  if (tool && killer === cause.source) triggerWith(killer, tool, "onKill", target, blow);
  else trigger(killer, "onKill", target, blow);
}
