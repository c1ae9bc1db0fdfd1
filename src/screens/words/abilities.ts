import { type Ability, type Content, lookUp, type Role } from "../../engine/content.js";
import { BASE_DAMAGE, type Hero } from "../../engine/fight/hero.js";
import { unfoldTool } from "../../engine/fight/hooks.js";
import { usualDamage } from "../../engine/fight/strike.js";
import { reachOf } from "../../engine/fight/targeting.js";
import type { Range } from "../../engine/random.js";
import type { Language } from "../../locales/language.js";
import { span } from "../text.js";
import { heldPhrases } from "./behaviours.js";
import { nameAt } from "./names.js";
import { commas, semicolons } from "./series.js";

interface Potency {
  /** Null where a forecast gives it. */
  damage: Range | null;
  reach: number;
  rank: number;
  scale: number;
}

function areaOf({ area, reach, jumps }: Ability): Ability["area"] | "leap" | "line" {
  if (jumps) return "leap";
  return reach === "line" && area !== "ring" && area !== "burst" ? "line" : area;
}

export function potencyOf(hero: Hero, ability: Ability): Potency {
  const { world, fight } = hero.arena;
  return { damage: usualDamage(hero, ability), reach: reachOf(hero, ability), rank: world.rank, scale: fight.scale };
}

/** Without a hero to work it out for, the numbers are those of a bare-handed level 0 one. */
export function abilityText(language: Language, ability: Ability, given?: Potency): string {
  const [min, max] = ability.roll;
  const reach = typeof ability.reach === "number" ? ability.reach : ability.reach === "line" ? 3 : 1;
  const potency = given ?? { damage: [BASE_DAMAGE + min, BASE_DAMAGE + max], reach, rank: 1, scale: 1 };
  const effects = heldPhrases(language, unfoldTool(ability, potency.rank), potency);
  const whom = language.t(`area.${areaOf(ability)}`, { reach: potency.reach });
  const area = potency.damage ? language.t("area.dealt", { damage: span(potency.damage), whom }) : whom;
  return semicolons(language, [area, ...effects]);
}

/** How much harder a blow struck from a threatened cell lands. */
export function daringText(language: Language, { tuning: { daring } }: Content): string {
  return language.t("fight.daring-amount", { daring });
}

/** How it plays, without figures: they depend on who takes it. */
export function roleText(language: Language, role: Role, content: Content): string {
  const own = [...role.abilities, role.signature].map((id) => nameAt(language, lookUp(content.abilities, id).ref).text);
  return language.t("run.entry", { name: commas(language, own), text: language.lookUp(`${role.ref}.plays`) });
}
