import { type Content, lookUp } from "../../engine/content.js";
import { Arena } from "../../engine/fight/arena.js";
import type { Sheet } from "../../engine/sheet/character-sheet.js";
import { startRun } from "../../engine/start.js";
import { World } from "../../engine/world.js";
import type { Language } from "../../locales/language.js";
import { lines, small } from "../text.js";
import { abilityText, potencyOf } from "./abilities.js";
import { behaviourText } from "./behaviours.js";
import { jobText } from "./gear.js";
import { nameAt } from "./names.js";

/** What a character's role, race and job come to, with the figures that they would begin a run with. */
export function sheetNotes(language: Language, sheet: Sheet, heirloom: string | null, content: Content): string {
  const run = startRun({ seed: "", sheet, heirloom }, content, 0);
  const hero = new Arena(new World(run, content, 0)).hero(0);
  const abilities = hero.abilities.map((ability) =>
    language.t("run.entry", {
      name: nameAt(language, ability.ref),
      text: abilityText(language, ability, potencyOf(hero, ability)),
    }),
  );
  const perks = language.t("page.sheet.perks", {
    trait: language.lookUp(`race.${sheet.race}.trait`),
    perks: behaviourText(language, lookUp(content.races, sheet.race), "within", hero.scale),
    job: jobText(language, lookUp(content.jobs, sheet.job), hero.scale),
  });
  return lines(...[...abilities, perks].map(small));
}
