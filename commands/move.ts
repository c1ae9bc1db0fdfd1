import { complain } from "../src/chat/context.js";
import { typedTurn } from "../src/chat/playing.js";
import { type Choices, command } from "../src/chat/slash.js";
import { Arena } from "../src/engine/fight/arena.js";
import { DIRECTIONS, type Direction, inside, toward } from "../src/engine/geometry.js";

export const directions: Choices<Direction> = {
  sought: "direction",
  values: DIRECTIONS,
  nameOf: ({ language }, direction) => language.t(`typed.${direction}`),
};

export const move = command({
  name: "move",
  options: { direction: { required: true, choices: directions }, next: { choices: directions } },
  run: (context, { direction, next }) =>
    typedTurn(context, ({ world, hero }) => {
      if (!world.fight) return next ? complain({ why: "one-room" }) : { verb: "move", direction };
      const first = toward(Arena.of(world).hero(hero.seat), direction);
      const to = next ? toward(first, next) : first;
      return inside(to) ? { verb: "step", ...to } : complain({ why: "blocked" });
    }),
});
