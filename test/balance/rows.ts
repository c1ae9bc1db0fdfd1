import type { Content } from "../../src/engine/content.js";
import { MAX_TIER } from "../../src/engine/start.js";
import { rollCharacter, type Wish } from "./characters.js";
import { dailySetup } from "./daily.js";
import type { Setup } from "./play.js";
import type { Appraiser } from "./players/appraisal.js";
import { type PlayerName, playerNamed, playerNames } from "./players/roster.js";

/** Who plays what, in one row of the table. */
export interface Row {
  readonly name: string;
  readonly player: PlayerName;
  readonly heroes: readonly Wish[];
  readonly tier?: number;
  /** In place of campaigns: dailies, each pair of the daily's rules, or whole careers. */
  readonly plays?: "dailies" | "pairs" | "careers";
}

export const LEVELS = [0, 10, 30];
export const PARTY_SIZES = [2, 4];
export const HARDER_TIERS = Array.from({ length: MAX_TIER - 1 }, (_, index) => index + 2);

export function rowsFor(content: Content): Row[] {
  const planned = (name: string, changes: Partial<Row>): Row => ({ name, player: "planner", heroes: [{}], ...changes });
  return [
    ...playerNames(content).map((player): Row => ({ name: player, player, heroes: [{}] })),
    ...[...content.roles.keys()].map((role) => planned(`role ${role}`, { heroes: [{ role }] })),
    ...LEVELS.map((level) => planned(`level ${level}`, { heroes: [{ level }] })),
    ...PARTY_SIZES.map((size) => planned(`party of ${size}`, { heroes: Array.from({ length: size }, () => ({})) })),
    planned("party of levels 0 and 30", { heroes: [{ level: 0 }, { level: 30 }] }),
    ...HARDER_TIERS.map((tier) => planned(`tier ${tier}`, { tier })),
    planned("daily", { plays: "dailies" }),
    planned("pairs of rules", { plays: "pairs" }),
    planned("career", { plays: "careers" }),
  ];
}

/** Rows share their seeds, so two rows differ in who plays and not in the dungeons that they drew. */
export function setupFor({ player, heroes, tier, plays }: Row, seed: string, appraiser: Appraiser): Setup {
  const { content } = appraiser;
  const common = { seed, player: playerNamed(player, appraiser), tier };
  if (plays === "dailies") return dailySetup(seed, appraiser);
  return { ...common, sheets: heroes.map((wish, seat) => rollCharacter(content, `${seed}/${seat}`, wish)) };
}
