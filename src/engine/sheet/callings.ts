import type { Calling } from "../content.js";
import { STATS, type Stat, type Stats } from "./character-sheet.js";

/** The roles or jobs that these stats earn, in the table's order. Peasant and Unemployed need nothing, and aren't offered. */
export function offered<T extends Calling>(callings: ReadonlyMap<string, T>, stats: Stats): T[] {
  return [...callings.values()].filter(({ needs, over }) => needs.length && needs.every((stat) => stats[stat] > over));
}

/** The roles that some way of assigning the remaining rolls would earn. */
export function stillReachable<T extends Calling>(
  callings: ReadonlyMap<string, T>,
  rolls: readonly number[],
  assigned: readonly Stat[],
): T[] {
  const left = rolls.slice(assigned.length);
  return [...callings.values()].filter(({ needs, over }) => {
    const open = needs.filter((stat) => !assigned.includes(stat));
    const met = needs.every((stat) => open.includes(stat) || (rolls[assigned.indexOf(stat)] ?? 0) > over);
    return needs.length > 0 && met && left.filter((roll) => roll > over).length >= open.length;
  });
}

/** Whether these rolls can still end in that role. The one that needs nothing is had only by earning no other. */
export function canBecome(
  roles: ReadonlyMap<string, Calling>,
  id: string,
  rolls: readonly number[],
  assigned: readonly Stat[],
): boolean {
  const reachable = stillReachable(roles, rolls, assigned);
  return roles.get(id)?.needs.length === 0 ? reachable.length === 0 : reachable.some((role) => role.id === id);
}

/** Completes an assignment: the best rolls go to `favoured`, then to the stats that matter most in a fight. */
export function suggestOrder(rolls: readonly number[], assigned: readonly Stat[], favoured: readonly Stat[]): Stat[] {
  const priority = new Set<Stat>([...favoured, "strength", "constitution", "dexterity", ...STATS]);
  const open = [...priority].filter((stat) => !assigned.includes(stat));
  const left = rolls.slice(assigned.length).map((roll, place) => ({ roll, place }));
  const ranked = left.toSorted((a, b) => b.roll - a.roll);
  return [...assigned, ...left.flatMap((entry) => open[ranked.indexOf(entry)] ?? [])];
}
