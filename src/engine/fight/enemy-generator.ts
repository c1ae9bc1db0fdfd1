import type { Boss } from "../content.js";
import { type EnemyEntry, STYLES } from "../dungeon.js";
import type { Point } from "../geometry.js";
import { atLeastOne } from "../perks.js";
import type { Random } from "../random.js";
import type { Fight, FoeState } from "../state.js";
import type { World } from "../world.js";
import { enemyGrowth, stepped } from "./scaling.js";

const SWAMP_CREATURE = { hp: 10, damage: 1 } as const;

interface Recipe {
  name: string;
  kind: FoeState["kind"];
  hp: number;
  damage: number;
}

/** The Factory for every enemy: callers say where, and it decides what, and how strong. */
export class EnemyGenerator {
  constructor(
    private readonly world: World,
    private readonly fight: Pick<Fight, "foes" | "scale" | "crowd">,
    private readonly random: Random,
  ) {}

  /** A name from the enemy list, unlike the others in the fight if the list allows, as a Warrior, Wizard or Ranger. */
  generate(at: Point): FoeState {
    const roster = this.#roster();
    const fresh = roster.filter(({ name }) => !this.fight.foes.some((foe) => foe.name === name));
    return this.#fromEntry(this.random.pick(fresh.length ? fresh : roster), at);
  }

  /** A boss's helper: frail, and worth nothing. */
  minion(name: string, at: Point): FoeState {
    const foe = this.#fromEntry({ name, hp: 1 }, at);
    const hp = atLeastOne(foe.maxHp / 2);
    return { ...foe, hp, maxHp: hp, summoned: true };
  }

  swampCreature(at: Point): FoeState {
    return this.#make({ name: this.world.content.swampCreature.name, kind: "swamp", ...SWAMP_CREATURE }, at);
  }

  warden(at: Point): FoeState {
    const { warden, tuning } = this.world.content;
    return this.#make({ name: warden.name, kind: "physical", ...tuning.warden }, at);
  }

  boss({ name, hp, damage }: Boss, at: Point): FoeState {
    return this.#make({ name, kind: "boss", hp, damage }, at);
  }

  #roster(): readonly EnemyEntry[] {
    const { run, content, act } = this.world;
    if (run.mode.kind === "custom" && run.mode.dungeon.enemies.length) return run.mode.dungeon.enemies;
    const local = content.enemies.filter(({ name }) => (content.monsters.get(name)?.act ?? act) === act);
    return local.length ? local : content.enemies;
  }

  #fromEntry({ name, hp, style }: EnemyEntry, at: Point): FoeState {
    const { enemyHpBonus, enemyDamage } = this.world.content.tuning;
    const kind = style ?? this.random.pick(STYLES);
    return this.#make({ name, kind, hp: hp + enemyHpBonus, damage: enemyDamage[kind] }, at);
  }

  #make({ name, kind, hp, damage }: Recipe, { x, y }: Point): FoeState {
    const { world, fight } = this;
    const namesakes = fight.foes.filter((foe) => foe.name === name).length;
    const maxHp = atLeastOne(hp * fight.scale * fight.crowd * enemyGrowth(world, "hp"));
    const power =
      damage * enemyGrowth(world, "damage") * stepped(world.content.tuning.party.damage, world.run.heroes.length);
    return {
      id: `e${fight.foes.length + 1}`,
      name,
      number: namesakes && namesakes + 1,
      kind,
      symbol: fight.foes.length,
      x,
      y,
      hp: maxHp,
      maxHp,
      power: Math.round(power * 100) / 100,
      intent: null,
      rooted: false,
      displaced: false,
      risen: false,
      summoned: false,
    };
  }
}
