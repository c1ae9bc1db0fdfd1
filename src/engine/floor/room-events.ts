import { clamp } from "es-toolkit";
import { lookUp } from "../content.js";
import { indexOf } from "../geometry.js";
import { orThrow } from "../or-throw.js";
import { meets } from "../people.js";
import { marksOf } from "../perks.js";
import { Random } from "../random.js";
import type { Refusal } from "../refusals.js";
import type { HeroState } from "../state.js";
import { heardOut } from "../story.js";
import type { World } from "../world.js";
import { bringAbout, dropMark, isOfUse, refuseCost } from "./event-effects.js";
import type { Choice, Effect, Needs, RoomEvent } from "./floor-content.js";

export interface OpenChoice {
  choice: Choice;
  /** Percent; null if it is certain. */
  odds: number | null;
  refusal: Refusal | null;
}

/** The event in the party's room, unless it is over. */
export function eventHere({ room, content }: World): RoomEvent | undefined {
  return room.event && !room.event.over ? lookUp(content.events, room.event.id) : undefined;
}

/** The choices of the event's present stage, whether or not the party qualifies for them. */
export function stageChoices(world: World): Choice[] {
  const last = world.room.event?.taken.at(-1);
  return eventHere(world)?.choices.filter(({ after }) => after === last) ?? [];
}

export function qualifies(world: World, needs: Needs | undefined): boolean {
  const { run, content } = world;
  const byHero = (hero: HeroState): boolean =>
    meets(hero, needs) ||
    hero.pack.some((id) => needs?.items?.includes(id)) ||
    hero.relics.some((id) => needs?.builds?.includes(lookUp(content.relics, id).build));
  return (
    run.heroes.some(byHero) ||
    run.companions.some(({ id }) => needs?.companions?.includes(id) || (needs?.confidant && heardOut(world, id)))
  );
}

/** The party's best hand makes a check, so a shared board shows odds that are true whoever presses. */
export function oddsOf({ run, content }: World, { check }: Choice): number | null {
  if (!check) return null;
  const { perPoint, least, most } = content.floorTuning.check;
  const { stat, odds } = check;
  const best = stat ? Math.max(...run.heroes.map(({ sheet }) => sheet.stats[stat])) : 10;
  return clamp(odds + (best - 10) * perPoint, least, most);
}

const LOSSES: readonly Effect["kind"][] = ["pay", "tithe", "bleed", "spend-key", "part", "fight"];

function isWelcome(effect: Effect): boolean {
  return effect.kind === "mark" ? !effect.mark.curse : !LOSSES.includes(effect.kind);
}

/** A curse that comes first is the price of the rest, so one who bears it already can't have the rest for nothing. */
function isWorthMaking(world: World, hero: HeroState, [first, ...rest]: readonly Effect[]): boolean {
  if (!first || isOfUse(world, hero, first)) return true;
  return isWelcome(first) && rest.some((effect) => isWelcome(effect) && isOfUse(world, hero, effect));
}

function refuseChoice(world: World, hero: HeroState, { cost = [], gain }: Choice): Refusal | null {
  if (!isWorthMaking(world, hero, gain)) return { why: "nothing-to-gain" };
  return cost.map((effect) => refuseCost(world, hero, effect)).find(Boolean) ?? null;
}

/** What the party may choose here, with why this hero can't, if they can't. */
export function choicesHere(world: World, hero: HeroState): OpenChoice[] {
  return stageChoices(world)
    .filter(({ needs }) => qualifies(world, needs))
    .map((choice) => ({ choice, odds: oddsOf(world, choice), refusal: refuseChoice(world, hero, choice) }));
}

/** Its rolls come from the room and the choice, so nothing done beforehand changes them. */
export function choose(world: World, hero: HeroState, choice: Choice): void {
  const { run } = world;
  const event = orThrow(eventHere(world), "event");
  const state = orThrow(world.room.event, "event");
  const random = Random.from(run.seed, "choice", run.depth, indexOf(run.floor.at), choice.id);
  const passed = random.chance(oddsOf(world, choice) ?? 100);
  state.taken.push(choice.id);
  state.over = !passed || !event.choices.some(({ after }) => after === choice.id);
  world.outdateControls();
  world.emit({ type: "chose", seat: hero.seat, event: event.id, choice: choice.id, passed });
  const occasion = { world, hero, by: event.ref, random };
  for (const effect of [...(choice.cost ?? []), ...(passed ? choice.gain : (choice.fail ?? []))])
    bringAbout(occasion, effect);
}

/**
 * On arriving, ends the marks that have seen a whole floor through, and pays what they promised. Were it only the
 * floor on which they were taken, a curse taken last thing would cost nothing.
 */
export function settleMarks(world: World, hero: HeroState): void {
  const { run, content } = world;
  for (const mark of marksOf(hero, content)) {
    if (!mark.atStairs || run.depth - (hero.marks?.[mark.id] ?? 0) < 2) continue;
    dropMark(world, hero, mark);
    const random = Random.from(run.seed, mark.ref, run.depth);
    for (const effect of mark.atStairs) bringAbout({ world, hero, by: mark.ref, random }, effect);
  }
}
