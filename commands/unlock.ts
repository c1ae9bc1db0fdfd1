import { complain } from "../src/chat/context.js";
import { typedTurn } from "../src/chat/playing.js";
import type { SlashCommand } from "../src/chat/slash.js";
import { glimpse, hasSafeWay } from "../src/engine/floor/layout.js";
import { ALL_POINTS, DIRECTIONS, distance, heading } from "../src/engine/geometry.js";
import { directionOf } from "./move.js";

export const unlock: SlashCommand = {
  name: "unlock",
  options: [{ name: "direction", choices: DIRECTIONS }],
  run: (context, given) =>
    typedTurn(context, ({ world }) => {
      const { at } = world.run.floor;
      const typed = given.text("direction");
      if (world.room.kind === "f" && !typed) return { verb: "descend" };
      const known = ALL_POINTS.filter((point) => glimpse(world, point).known === "door" && hasSafeWay(world, point));
      const meant = known.filter((door) => !typed || heading(at, door) === directionOf(typed));
      const [nearest, next] = meant.sort((a, b) => distance(at, a) - distance(at, b));
      if (!nearest) return complain({ why: world.fight ? "in-fight" : "no-door" });
      if (!typed && next && distance(at, next) === distance(at, nearest)) {
        complain({
          why: "ambiguous",
          sought: "direction",
          typed: "",
          available: [heading(at, nearest), heading(at, next)],
        });
      }
      return { verb: "unlock", ...nearest };
    }),
};
