import type { Attack, Species } from "../../engine/content.js";
import { attack } from "../../engine/define.js";
import type { Shape } from "../../engine/fight/shapes.js";

type Move = readonly [id: string, shape: Shape];

const LIGHT = [75, 110] as const;
const HEAVY = [95, 135] as const;

/** Two for each kind: the species' best-known one, delivered in that kind's usual way, and one of its own. */
export function moves(known: string, warrior: Move, wizard: Move, ranger: Move): Species["attacks"] {
  const both = (usual: Shape, [id, shape]: Move): Attack[] => [
    attack(known, { shape: usual, roll: LIGHT }),
    attack(id, { shape, roll: HEAVY }),
  ];
  return { physical: both("ring", warrior), magical: both("burst", wizard), ranged: both("aim", ranger) };
}
