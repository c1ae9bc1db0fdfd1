import { typedTurn } from "../src/chat/playing.js";
import { type Choices, command } from "../src/chat/slash.js";
import { DIRECTIONS, type Direction } from "../src/game/orders.js";
import { refuse } from "../src/game/refused.js";

export const directions: Choices<Direction> = {
  sought: "direction",
  values: DIRECTIONS,
  nameOf: ({ language }, direction) => language.t(`typed.${direction}`),
};

export const move = command({
  name: "move",
  options: { direction: { required: true, choices: directions }, next: { choices: directions } },
  run: (context, { direction, next }) =>
    typedTurn(context, ({ situation }) => {
      if (situation.inFight) return situation.stepToward(direction, next);
      return next ? refuse({ why: "one-room" }) : { verb: "move", direction };
    }),
});
