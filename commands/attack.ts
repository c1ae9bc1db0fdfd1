import { runOption } from "../src/chat/candidates.js";
import { complain } from "../src/chat/context.js";
import { type Candidate, fits, match } from "../src/chat/matching.js";
import { typedTurn } from "../src/chat/playing.js";
import type { Given, SlashCommand } from "../src/chat/slash.js";
import { lookUp } from "../src/engine/content.js";
import { STYLES, type Style } from "../src/engine/dungeon.js";
import { Arena } from "../src/engine/fight/arena.js";
import { abilitiesOf } from "../src/engine/fight/hero.js";
import { peopleHere } from "../src/engine/people.js";
import { heroAbilityText } from "../src/screens/run/combatants.js";
import type { Scene } from "../src/screens/run/scene.js";

function styleOf(given: Given): Style | undefined {
  const typed = given.text("style");
  return typed === undefined
    ? undefined
    : match(
        typed,
        "style",
        STYLES.map((name) => ({ name, value: name })),
      );
}

const ability = runOption("ability", "ability", (scene, given) => {
  const hero = scene.world.fight && Arena.of(scene.world).hero(scene.hero.seat);
  const inStyle = abilitiesOf(scene.hero, scene.content).filter(({ style }) => style === (styleOf(given) ?? style));
  return inStyle.map((entry) => ({
    name: entry.name,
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
  "target",
  "enemy",
  (scene) => onArena(scene, "enemies"),
  (scene) => onArena(scene, "party"),
);

/** Out of a fight, whoever is in the room is a friend. */
function refusePeacefully({ world, content }: Scene, typed = ""): never {
  const meant = typed ? peopleHere(world) : (world.room.people ?? []);
  const people = meant.map(({ id }) => ({ name: lookUp(content.people, id).name, value: id }));
  const [friend] = fits(typed, people);
  return complain(friend ? { why: "friendly", target: friend.name } : { why: "no-fight" });
}

export const attack: SlashCommand = {
  name: "attack",
  options: [{ name: "style", choices: STYLES }, ability, target],
  run: (context, given) =>
    typedTurn(context, (scene) => {
      if (!scene.world.fight) refusePeacefully(scene, given.text("target"));
      return {
        verb: "attack",
        style: styleOf(given),
        ability: given.text("ability") && ability.read(scene, given),
        target: given.text("target") && target.read(scene, given),
      };
    }),
};
