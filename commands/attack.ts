import { runOption } from "../src/chat/candidates.js";
import { complain } from "../src/chat/context.js";
import { type Candidate, fits } from "../src/chat/matching.js";
import { typedTurn } from "../src/chat/playing.js";
import { type Choices, command } from "../src/chat/slash.js";
import { STYLES, type Style } from "../src/engine/dungeon.js";
import { Arena } from "../src/engine/fight/arena.js";
import { abilitiesOf } from "../src/engine/fight/hero.js";
import { peopleHere } from "../src/engine/people.js";
import { heroAbilityText } from "../src/screens/run/combatants.js";
import type { Scene } from "../src/screens/run/scene.js";
import { nameOf, personName } from "../src/screens/words/names.js";

const styles: Choices<Style> = {
  sought: "style",
  values: STYLES,
  nameOf: ({ language }, style) => language.t(`typed.${style}`),
};

const ability = runOption<{ style?: Style }>("ability", (scene, others) => {
  const hero = scene.world.fight && Arena.of(scene.world).hero(scene.hero.seat);
  const inStyle = abilitiesOf(scene.hero, scene.content).filter(({ style }) => style === (others?.style ?? style));
  return inStyle.map((entry) => ({
    name: nameOf(scene.language, "ability", entry.id).text,
    value: entry.id,
    ...(hero && { note: heroAbilityText(scene, hero, entry) }),
  }));
});

function onArena({ world }: Scene, side: "enemies" | "party"): Candidate[] {
  return world.fight
    ? Arena.of(world)[side].map(({ name, id, hp, maxHp }) => ({ name, value: id, note: `${hp}/${maxHp}` }))
    : [];
}

const target = runOption(
  "enemy",
  (scene) => onArena(scene, "enemies"),
  (scene) => onArena(scene, "party"),
);

/** Out of a fight, whoever is in the room is a friend. */
function refusePeacefully({ world, language }: Scene, typed = ""): never {
  const meant = typed ? peopleHere(world) : (world.room.people ?? []);
  const people = meant.map(({ id }) => ({ name: personName(language, id).text, value: id }));
  const [friend] = fits(typed, people);
  return complain(friend ? { why: "friendly", target: friend.name } : { why: "no-fight" });
}

export const attack = command({
  name: "attack",
  options: { style: { choices: styles }, ability, target },
  run: (context, given) =>
    typedTurn(context, (scene) => {
      if (!scene.world.fight) refusePeacefully(scene, given.target);
      return {
        verb: "attack",
        style: given.style,
        ability: given.ability && ability.read(scene, given.ability, given),
        target: given.target && target.read(scene, given.target),
      };
    }),
});
