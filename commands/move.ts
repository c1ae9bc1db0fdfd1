import { complain } from "../src/chat/context.js";
import { match } from "../src/chat/matching.js";
import { typedTurn } from "../src/chat/playing.js";
import type { SlashCommand } from "../src/chat/slash.js";
import { Arena } from "../src/engine/fight/arena.js";
import { DIRECTIONS, type Direction, inside, toward } from "../src/engine/geometry.js";

export function directionOf(typed: string): Direction {
  return match(
    typed,
    "direction",
    DIRECTIONS.map((name) => ({ name, value: name })),
  );
}

export const move: SlashCommand = {
  name: "move",
  options: [
    { name: "direction", required: true, choices: DIRECTIONS },
    { name: "next", choices: DIRECTIONS },
  ],
  run: (context, given) =>
    typedTurn(context, ({ world, hero }) => {
      const direction = directionOf(given.text("direction") ?? "");
      const second = given.text("next");
      if (!world.fight) return second ? complain({ why: "one-room" }) : { verb: "move", direction };
      const first = toward(Arena.of(world).hero(hero.seat), direction);
      const to = second ? toward(first, directionOf(second)) : first;
      return inside(to) ? { verb: "step", ...to } : complain({ why: "blocked" });
    }),
};
