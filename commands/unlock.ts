import { uniq } from "es-toolkit";
import { complain } from "../src/chat/context.js";
import { typedTurn } from "../src/chat/playing.js";
import { command } from "../src/chat/slash.js";
import { directions } from "./move.js";

export const unlock = command({
  name: "unlock",
  options: { direction: { choices: directions } },
  run: (context, { direction }) =>
    typedTurn(context, ({ situation }) => {
      if (situation.atStairs && !direction) return { verb: "descend" };
      const doors = situation.nearestDoors(direction);
      if (!direction && doors.length > 1) {
        const available = uniq(doors.map((door) => directions.nameOf(context, door.direction)));
        complain({ why: "ambiguous", sought: "direction", typed: "", available });
      }
      return doors[0]?.order ?? complain({ why: situation.inFight ? "in-fight" : "no-door" });
    }),
});
