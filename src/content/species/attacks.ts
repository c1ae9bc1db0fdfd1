import type { Attack, Species } from "../../engine/content.js";
import { attack } from "../../engine/define.js";
import type { Shape } from "../../engine/fight/shapes.js";

type Move = readonly [id: string, shape: Shape];

/** Far apart for red cells, so that some are worth standing in and some aren't. An aimed attack leaves no such choice. */
const RED = { light: [50, 75], heavy: [150, 190] } as const;
const AIMED = { light: [75, 110], heavy: [95, 135] } as const;

function rollsFor(shape: Shape): Record<"light" | "heavy", Attack["roll"]> {
  return shape === "aim" ? AIMED : RED;
}

/** Two for each kind: the species' best-known one, delivered in that kind's usual way, and one of its own. */
export function moves(known: string, warrior: Move, wizard: Move, ranger: Move): Species["attacks"] {
  const both = (usual: Shape, [id, shape]: Move): Attack[] => [
    attack(known, { shape: usual, roll: rollsFor(usual).light }),
    attack(id, { shape, roll: rollsFor(shape).heavy }),
  ];
  return { physical: both("ring", warrior), magical: both("burst", wizard), ranged: both("aim", ranger) };
}
