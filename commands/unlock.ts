import { complain } from "../src/chat/context.js";
import { typedTurn } from "../src/chat/playing.js";
import { command } from "../src/chat/slash.js";
import { glimpse, hasSafeWay } from "../src/engine/floor/layout.js";
import { ALL_POINTS, distance, heading } from "../src/engine/geometry.js";
import { directions } from "./move.js";

export const unlock = command({
  name: "unlock",
  options: { direction: { choices: directions } },
  run: (context, { direction }) =>
    typedTurn(context, ({ world }) => {
      const { at } = world.run.floor;
      if (world.room.kind === "f" && !direction) return { verb: "descend" };
      const known = ALL_POINTS.filter((point) => glimpse(world, point).known === "door" && hasSafeWay(world, point));
      const meant = known.filter((door) => !direction || heading(at, door) === direction);
      const [nearest, next] = meant.sort((a, b) => distance(at, a) - distance(at, b));
      if (!nearest) return complain({ why: world.fight ? "in-fight" : "no-door" });
      if (!direction && next && distance(at, next) === distance(at, nearest)) {
        complain({
          why: "ambiguous",
          sought: "direction",
          typed: "",
          available: [nearest, next].map((door) => directions.nameOf(context, heading(at, door))),
        });
      }
      return { verb: "unlock", ...nearest };
    }),
});
