import type { Boss as BossEntry, EnemyAbility } from "../content.js";
import { DIRECTIONS, distance, type Point, same, touches } from "../geometry.js";
import { present } from "../lists.js";
import type { FoeState } from "../state.js";
import { type Archer, type Field, type Fighter, type Magical, MOVEMENTS, Movement } from "./character.js";
import { Enemy } from "./enemy.js";

export class Warrior extends Enemy implements Fighter<EnemyAbility> {
  readonly blows = this.field.world.content.enemyAbilities.physical;
  protected readonly abilities: readonly EnemyAbility[] = this.blows;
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
  protected override readonly abilities = this.field.world.content.enemyAbilities.swamp;
  protected override readonly pace = 1;

  override returnMove(): Movement {
    const { vision } = this;
    const free = DIRECTIONS.filter((direction) => vision[direction].passable);
    return free.length ? MOVEMENTS[this.field.random.pick(free)] : Movement.None;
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

export class Wizard extends Skirmisher implements Magical<EnemyAbility> {
  readonly spells = this.field.world.content.enemyAbilities.magical;
  protected readonly abilities = this.spells;
  protected readonly likedDistance = 2;
}

export class Ranger extends Skirmisher implements Archer<EnemyAbility> {
  readonly shots = this.field.world.content.enemyAbilities.ranged;
  protected readonly abilities = this.shots;
  protected readonly likedDistance = 3;
}

export class Boss extends Skirmisher {
  protected readonly abilities: readonly EnemyAbility[];
  protected readonly likedDistance = 1;

  constructor(field: Field, state: FoeState, entry: BossEntry) {
    super(field, state, entry);
    this.abilities = entry.pattern;
  }

  protected override chooseAbility(): EnemyAbility {
    return present(this.abilities[(this.field.fight.round - 1) % this.abilities.length], "ability");
  }

  /** A boss can't be stopped, only weakened. */
  override interrupt(): void {
    if (this.state.intent) this.state.intent.power /= 2;
  }
}

export function buildEnemy(field: Field, state: FoeState): Enemy {
  const { monsters, bosses, swampCreature, warden } = field.world.content;
  if (state.kind === "boss")
    return new Boss(
      field,
      state,
      present(
        bosses.find(({ name }) => name === state.name),
        "boss",
      ),
    );
  if (state.kind === "swamp") return new SwampCreature(field, state, swampCreature);
  const Kind = { physical: Warrior, magical: Wizard, ranged: Ranger }[state.kind];
  return new Kind(field, state, state.name === warden.name ? warden : monsters.get(state.name));
}
