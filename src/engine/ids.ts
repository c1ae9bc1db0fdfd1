import { kebabCase, startCase } from "es-toolkit";

/**
 * How files write an id: `giant-rat` is `Giant Rat` in an enemy list and in the export. It comes from the id, not
 * from a catalogue, so it is the same in every language and survives a renaming.
 */
export function spelled(id: string): string {
  return /^[a-z-]+$/.test(id) ? startCase(id) : id;
}

/** The id that is spelled exactly so; null if there could be none. */
export function idSpelled(text: string): string | null {
  const id = kebabCase(text);
  return id !== "" && startCase(id) === text ? id : null;
}

/** The id of a race, role or job, whether it is given as one or spelled, as rows and controls from format 1 have it. */
export function asId(text: string): string {
  return idSpelled(text) ?? text;
}

type Callings = Record<"race" | "role" | "job", string>;

/** The same character with its race, role and job written another way. */
export function withCallings<T extends Callings>(character: T, rewrite: (text: string) => string): T {
  return { ...character, race: rewrite(character.race), role: rewrite(character.role), job: rewrite(character.job) };
}
