import type { Held } from "../../engine/behaviour.js";
import { lookUp, type Thing } from "../../engine/content.js";
import type { Character } from "../../engine/fight/character.js";
import type { Patch } from "../../engine/state.js";
import type { Sign } from "../symbols.js";
import { heldPhrases } from "../words/behaviours.js";
import { nameAt } from "../words/names.js";
import { commas } from "../words/series.js";
import type { Scene } from "./scene.js";

/** Statuses and terrain, as signs that say what they do. */

function signFor(
  { world }: Scene,
  { behaviour, amount }: Held & { behaviour: Thing },
  scale = world.fight?.scale,
): Sign {
  return {
    emoji: behaviour.emoji,
    name: (language) => nameAt(language, behaviour.ref).text,
    meaning(language) {
      const text = commas(language, heldPhrases(language, [{ behaviour, amount }], { scale }));
      const name = nameAt(language, behaviour.ref);
      return text ? language.t("run.entry", { name, text }) : name.text;
    },
  };
}

export function terrainSign(scene: Scene, { id, amount }: Patch): Sign {
  return signFor(scene, { behaviour: lookUp(scene.content.terrain, id), amount });
}

/** Its statuses, then the terrain that it hides by standing there. */
export function conditionSigns(scene: Scene, character: Character): Sign[] {
  return character.isDead ? [] : character.conditions.map((held) => signFor(scene, held, character.scale));
}
