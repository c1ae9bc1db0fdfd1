import { uniq } from "es-toolkit";
import { typedTurn } from "../src/chat/playing.js";
import { command } from "../src/chat/slash.js";
import { refuse } from "../src/game/refused.js";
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
        refuse({ why: "ambiguous", sought: "direction", typed: "", available });
      }
      return doors[0]?.order ?? refuse({ why: situation.inFight ? "in-fight" : "no-door" });
    }),
});
