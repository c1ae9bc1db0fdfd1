import type { Held } from "../../engine/behaviour.js";
import { lookUp, type Thing } from "../../engine/content.js";
import type { Character } from "../../engine/fight/character.js";
import type { Patch } from "../../engine/state.js";
import type { Sign } from "../symbols.js";
import { heldPhrases, type Telling } from "../words/behaviours.js";
import { nameAt } from "../words/names.js";
import { commas } from "../words/series.js";
import type { Scene } from "./scene.js";

/** Statuses and terrain, as signs that say what they do. */

/** `rounds` is how long it has left, if it has an end. */
function signFor(held: Held & { behaviour: Thing }, telling: Telling, rounds?: number | null): Sign {
  const { emoji, ref } = held.behaviour;
  return {
    emoji,
    name: (language) => nameAt(language, ref).text,
    meaning(language) {
      const text = commas(language, heldPhrases(language, [held], telling));
      const name = nameAt(language, ref);
      const lasting = rounds ? language.t("fight.lasting", { name, rounds }) : name.text;
      return text ? language.t("run.entry", { name: lasting, text }) : lasting;
    },
  };
}

export function terrainSign({ content, arena }: Scene, { id, amount }: Patch): Sign {
  const telling = { scale: arena.fight.scale, share: content.tuning.hazardShare };
  return signFor({ behaviour: lookUp(content.terrain, id), amount }, telling);
}

export function statusSigns({ content }: Scene, { body, scale, isDead }: Character): Sign[] {
  return (isDead ? [] : body.statuses).map(({ id, amount, rounds }) =>
    signFor({ behaviour: lookUp(content.statuses, id), amount }, { scale }, rounds),
  );
}

/** Its statuses, then the terrain that it hides by standing there. */
export function conditionSigns(scene: Scene, character: Character): Sign[] {
  const patch = !character.isDead && character.arena.patchAt(character);
  return [...statusSigns(scene, character), ...(patch ? [terrainSign(scene, patch)] : [])];
}
