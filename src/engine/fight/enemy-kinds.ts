import { type Attack, type Boss as BossSpecies, bossCalled, lookUp, type Phase } from "../content.js";
import type { Style } from "../dungeon.js";
import { DIRECTIONS, distance, type Point, same, touches } from "../geometry.js";
import { orThrow } from "../or-throw.js";
import type { EnemyState } from "../state.js";
import type { Arena } from "./arena.js";
import { MOVEMENTS, Movement } from "./character.js";
import { Enemy } from "./enemy.js";
import { causeOf } from "./hooks.js";
import { type Archer, type Fighter, type Magical, submenu } from "./styles.js";

function attacksOf({ species, arena }: Enemy, style: Style): readonly Attack[] {
  return species?.attacks?.[style] ?? arena.world.content.attacks[style];
}

export class Warrior extends Enemy implements Fighter<Attack> {
  readonly blows = attacksOf(this, "physical");
  protected readonly attacks: readonly Attack[] = submenu<Attack, "physical">(this, "physical");
  protected readonly pace: number = 2;

  checkRange(target: Point): boolean {
    return touches(this, target) && !same(this, target);
  }

  returnMove(): Movement {
    const { quarry } = this;
    return this.stepToward((cell) => distance(cell, quarry));
  }
}

export class SwampCreature extends Warrior {
  protected override readonly pace = 1;

  override returnMove(): Movement {
    const { vision } = this;
    const free = DIRECTIONS.filter((direction) => vision[direction].passable);
    return free.length ? MOVEMENTS[this.arena.random.pick(free)] : Movement.None;
  }
}

/** Attacks from anywhere, and shuffles toward the distance that it likes. */
abstract class Skirmisher extends Enemy {
  protected readonly pace = 1;
  protected abstract readonly likedDistance: number;

  checkRange(): boolean {
    return true;
  }

  returnMove(): Movement {
    const { quarry } = this;
    return this.stepToward((cell) => Math.abs(distance(cell, quarry) - this.likedDistance));
  }
}

export class Wizard extends Skirmisher implements Magical<Attack> {
  readonly spells = attacksOf(this, "magical");
  protected readonly attacks: readonly Attack[] = submenu<Attack, "magical">(this, "magical");
  protected readonly likedDistance = 2;
}

export class Ranger extends Skirmisher implements Archer<Attack> {
  readonly shots = attacksOf(this, "ranged");
  protected readonly attacks: readonly Attack[] = submenu<Attack, "ranged">(this, "ranged");
  protected readonly likedDistance = 3;
}

export class Boss extends Skirmisher {
  protected readonly likedDistance = 1;

  constructor(
    arena: Arena,
    state: EnemyState,
    override readonly species: BossSpecies,
  ) {
    super(arena, state, species);
  }

  get nextPhase(): Phase | undefined {
    return this.species.phases?.[this.state.phase ?? 0];
  }

  /** The pattern of the phase that it is in. */
  get attacks(): readonly Attack[] {
    return (this.species.phases?.[(this.state.phase ?? 0) - 1] ?? this.species).pattern;
  }

  /** One phase a round at most, so that each is seen. */
  override advance(): void {
    const next = this.nextPhase;
    if (next && this.hp * 100 <= this.maxHp * next.below) {
      this.state.phase = (this.state.phase ?? 0) + 1;
      this.arena.world.emit({ type: "affected", who: this.who, by: next.ref });
      next.begin(causeOf(this, next.ref));
    }
    super.advance();
  }

  protected override chooseAttack(): Attack {
    return orThrow(this.attacks[(this.arena.fight.round - 1) % this.attacks.length], "attack");
  }

  /** A boss can't be stopped, only weakened. */
  override interrupt(): void {
    if (this.state.intent) this.state.intent.power /= 2;
  }
}

const KINDS = { physical: Warrior, magical: Wizard, ranged: Ranger, swamp: SwampCreature };

export function buildEnemy(arena: Arena, state: EnemyState): Enemy {
  const { content } = arena.world;
  if (state.kind !== "boss")
    return new KINDS[state.kind](arena, state, state.species ? lookUp(content.species, state.species) : undefined);
  return new Boss(arena, state, orThrow(bossCalled(content, state.species), "boss"));
}
