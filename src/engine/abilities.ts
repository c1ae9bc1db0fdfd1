import type { Held } from "./behaviour.js";
import { type Ability, type Content, lookUp } from "./content.js";
import { STYLES, type Style } from "./dungeon.js";
import { orThrow } from "./or-throw.js";
import type { HeroState } from "./state.js";

/** Which abilities a hero has, and what their belongings make of them. */

/** Those that are no role's own. */
export function commonAbilities({ abilities, roles }: Content): Ability[] {
  const owned = [...roles.values()].flatMap((role) => [...role.abilities, role.alternative, role.signature]);
  return [...abilities.values()].filter(({ id }) => !owned.includes(id));
}

/** The role's own come first, so that they are the ones ready. */
export function startingAbilities(roleId: string, content: Content, withAlternative = false): Ability[] {
  const { abilities, alternative, commons, signature } = lookUp(content.roles, roleId);
  const own = [abilities[0], withAlternative ? alternative : abilities[1]];
  return [...own, ...commons, signature].map((id) => lookUp(content.abilities, id));
}

/** A hero's part of a save, for one who has these abilities and the first of them in hand. */
export function abilityState(abilities: readonly Ability[]): Pick<HeroState, "abilities" | "style" | "readied"> {
  const first = (style: Style): string =>
    orThrow(
      abilities.find((ability) => ability.style === style),
      "ability",
    ).id;
  return {
    abilities: abilities.map(({ id }) => id),
    style: orThrow(abilities[0], "ability").style,
    readied: Object.fromEntries(STYLES.map((style) => [style, first(style)])) as Record<Style, string>,
  };
}

export function isMeantBy(ability: Ability, of: string): boolean {
  return of === "every" || of === ability.id || of === ability.style || of === ability.cost;
}

export function refitted(ability: Ability, held: readonly Held[]): Ability {
  let fitted = ability;
  for (const { refit } of held.map(({ behaviour }) => behaviour)) {
    if (!refit || !isMeantBy(ability, refit.of)) continue;
    fitted = {
      ...fitted,
      area: refit.area ?? fitted.area,
      further: (fitted.further ?? 0) + (refit.further ?? 0),
      traits: [...(fitted.traits ?? []), ...(refit.traits ?? [])],
    };
  }
  return fitted;
}
