import { atHand, locals, people, runOption } from "../src/chat/candidates.js";
import { type Candidate, fits } from "../src/chat/matching.js";
import { type Here, typedTurn } from "../src/chat/playing.js";
import { type Choices, command } from "../src/chat/slash.js";
import { STYLES, type Style } from "../src/game/orders.js";
import { refuse } from "../src/game/refused.js";
import { ownAbilityText } from "../src/screens/run/combatants.js";
import { labelOf } from "../src/screens/run/mentions.js";
import { nameOf } from "../src/screens/words/names.js";

const styles: Choices<Style> = {
  sought: "style",
  values: STYLES,
  nameOf: ({ language }, style) => language.t(`typed.${style}`),
};

const ability = runOption<{ style?: Style }>("ability", ({ situation, scene }, others) =>
  situation.abilities(others?.style).map((id) => ({
    name: nameOf(scene.language, "ability", id).text,
    value: id,
    note: ownAbilityText(scene, id),
  })),
);

function onArena({ situation, scene }: Here, side: "enemies" | "party"): Candidate[] {
  return situation
    .targets(side)
    .map((each) => ({ name: labelOf(scene, each), value: each.id, note: `${each.hp}/${each.maxHp}` }));
}

const target = runOption(
  "enemy",
  (here) => onArena(here, "enemies"),
  (here) => onArena(here, "party"),
);

/** Out of a fight, whoever is in the room is a friend. */
function refusePeacefully(here: Here, typed = ""): never {
  const ids = typed ? here.situation.people : here.situation.residents;
  const [friend] = fits(
    typed,
    atHand(here, (each) => [...locals(each), ...people(each, ids)]),
  );
  return refuse(friend ? { why: "friendly", target: friend.name } : { why: "no-fight" });
}

export const attack = command({
  name: "attack",
  options: { style: { choices: styles }, ability, target },
  run: (context, given) =>
    typedTurn(context, (here) => {
      if (!here.situation.inFight) refusePeacefully(here, given.target);
      return {
        verb: "attack",
        style: given.style,
        ability: given.ability && ability.read(here, given.ability, given),
        target: given.target && target.read(here, given.target),
      };
    }),
});
