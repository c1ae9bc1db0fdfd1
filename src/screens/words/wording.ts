import { BLANK, STATS } from "../../engine/sheet/character-sheet.js";
import type { Wording } from "../../engine/wording.js";
import type { Language } from "../../locales/language.js";
import { coordinates } from "../run/places.js";
import { lines, literal } from "../text.js";
import { callings, genderLetter, statName } from "./identity.js";
import { characterLabel } from "./names.js";

/** The text forms of heroes, enemies and sheets, for their `toString`. */
export function wordingIn(language: Language): Wording {
  return {
    hero: (hero) => language.t("fight.hero-as-text", { ...hero, place: coordinates(hero) }),
    enemy({ name, damage, ...point }) {
      const own = `species.${name.species}.in-text`;
      const label =
        name.name === null && !name.number && language.has(own) ? language.lookUp(own) : characterLabel(language, name);
      return language.t("fight.enemy-as-text", { name: literal(label), place: coordinates(point), damage });
    },
    sheet({ name, race, gender, level, hp, stats, role, job }) {
      const called = callings(language, { race, role, job, gender });
      const blank = race === BLANK.race && language.t("page.sheet.blank");
      return lines(
        language.t("page.sheet.identity", {
          name: blank || literal(name),
          race: blank || called.race,
          gender: genderLetter(language, gender),
          level,
          hp,
        }),
        ...STATS.map((stat) => language.t("page.sheet.stat", { stat: statName(language, stat), value: stats[stat] })),
        language.t("page.sheet.callings", called),
      );
    },
  };
}
