import { uniq } from "es-toolkit";
import type { Behaviour, Ref } from "../engine/behaviour.js";
import type { Content } from "../engine/content.js";
import type { GameEvent } from "../engine/events.js";
import { indexOf } from "../engine/geometry.js";
import type { Run } from "../engine/state.js";

export const SHELVES = ["monsters", "relics", "events", "people"] as const;
export type Shelf = (typeof SHELVES)[number];

export type CodexEntry = Pick<Behaviour, "id" | "ref"> & { emoji: string };

export function entriesOn(content: Content, shelf: Shelf): CodexEntry[] {
  if (shelf === "monsters") return [...content.species.values(), ...content.bosses];
  if (shelf === "events") return [...content.events.values()].filter(({ placed }) => !placed);
  return [...content[shelf].values()];
}

export function codexOf(content: Content): Ref[] {
  return SHELVES.flatMap((shelf) => entriesOn(content, shelf).map(({ ref }) => ref));
}

/** What the party has before it after a turn. A relic counts once one of them holds it. */
export function sightings(run: Run, events: readonly GameEvent[]): Ref[] {
  const { fight, people = [] } = run.floor.rooms[indexOf(run.floor.at)] ?? {};
  return uniq<Ref>([
    ...(fight?.enemies ?? []).flatMap(({ species }): Ref[] => (species ? [`species.${species}`] : [])),
    ...run.heroes.flatMap(({ relics }) => relics.map((id): Ref => `relic.${id}`)),
    ...events.flatMap((event): Ref[] =>
      event.type === "met" || event.type === "chose" ? [`event.${event.event}`] : [],
    ),
    ...[...people, ...run.companions].map(({ id }): Ref => `person.${id}`),
  ]);
}

export function countMet(entries: readonly Ref[], known: readonly string[]): number {
  return entries.filter((ref) => known.includes(ref)).length;
}
