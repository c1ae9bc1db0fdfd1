import { minBy } from "es-toolkit";
import type { Ref } from "../behaviour.js";
import { type Content, type Item, lookUp } from "../content.js";
import { POTION } from "../pack.js";
import type { HeroState } from "../state.js";
import type { Possession } from "./floor-content.js";

/** The very thing that a hero would hand over, if they have one. */
export function possessionOf(
  hero: HeroState,
  what: Possession,
  content: Content,
): { id: string; ref: Ref } | undefined {
  if (what === "relic") return content.relics.get(hero.relics.at(-1) ?? "");
  const wanted = ({ id, kind }: Item): boolean =>
    what === "treasure" ? kind === what : id === { potion: POTION, weapon: hero.wielded, armour: hero.worn }[what];
  return minBy(hero.pack.map((id) => lookUp(content.items, id)).filter(wanted), ({ price }) => price ?? 0);
}

/** The cheapest gear of the same sort from deeper down than what is in use. */
export function betterGear(hero: HeroState, gear: "weapon" | "armour", content: Content): Item | undefined {
  const held = content.items.get(possessionOf(hero, gear, content)?.id ?? "");
  const better = [...content.items.values()].filter(
    ({ kind, weapon, depth = 0 }) =>
      kind === held?.kind && weapon?.style === held.weapon?.style && depth > (held.depth ?? 0),
  );
  return minBy(better, ({ price }) => price ?? 0);
}
