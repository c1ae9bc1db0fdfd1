import { perkIn } from "../../../src/engine/behaviour.js";
import type { Arena } from "../../../src/engine/fight/arena.js";
import type { Enemy } from "../../../src/engine/fight/enemy.js";
import { verdict } from "../../../src/engine/fight/rounds.js";
import { Rehearsal } from "./rehearsal.js";

const FURTHEST_ROUND = 6;

/** What a fight's objective asks for. It is found by trying things on a copy, so no objective is named here. */
export interface Goal {
  /** The enemies whose fall alone would win the fight. */
  readonly marks: ReadonlySet<string>;
  /** Those that needn't fall and don't attack. */
  readonly bystanders: ReadonlySet<string>;
  /** The rounds after this one until the fight is won by waiting; infinite if it isn't. */
  readonly roundsLeft: number;
}

export function isHarmless(enemy: Enemy): boolean {
  return enemy.damage === 0 || perkIn(enemy.traits, "harmless") > 0;
}

export function goalOf({ world }: Arena): Goal {
  const trial = new Rehearsal(world, 0.5);
  const { enemies, fight } = trial;
  const winsWithout = (fallen: typeof enemies): boolean => {
    const health = fallen.map(({ hp }) => hp);
    for (const { state } of fallen) state.hp = 0;
    const won = verdict(trial) === "won";
    for (const [index, { state }] of fallen.entries()) state.hp = health[index];
    return won;
  };
  const marks = enemies.filter((enemy) => winsWithout([enemy]));
  const idle = enemies.filter((enemy) => isHarmless(enemy) && winsWithout(enemies.filter((other) => other !== enemy)));

  const { round } = fight;
  trial.roundOver = true;
  while (fight.round <= round + FURTHEST_ROUND && !verdict(trial)) fight.round++;
  return {
    marks: new Set(marks.map(({ id }) => id)),
    bystanders: new Set(idle.map(({ id }) => id)),
    roundsLeft: verdict(trial) ? Math.max(0, fight.round - round) : Number.POSITIVE_INFINITY,
  };
}
