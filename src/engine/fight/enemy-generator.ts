import { type Boss, speciesListedAs } from "../content.js";
import { type EnemyEntry, STYLES } from "../dungeon.js";
import type { Point } from "../geometry.js";
import { atLeastOne } from "../perks.js";
import type { Random } from "../random.js";
import type { EnemyState, Fight } from "../state.js";
import type { World } from "../world.js";
import { newBody } from "./blanks.js";
import { enemyGrowth, stepped } from "./scaling.js";

const SWAMP_CREATURE = { hp: 10, damage: 1 } as const;

type Identity = Pick<EnemyState, "species" | "name">;

interface Candidate extends Identity {
  hp: number;
  kind?: EnemyState["kind"] | undefined;
}

function alike(a: Identity, b: Identity): boolean {
  return a.species === b.species && a.name === b.name;
}

/** The Factory for every enemy: callers say where, and it decides what, and how strong. */
export class EnemyGenerator {
  constructor(
    private readonly world: World,
    private readonly fight: Pick<Fight, "enemies" | "scale" | "crowd">,
    private readonly random: Random,
  ) {}

  /** A name from the enemy list, unlike the others in the fight if the list allows, as a Warrior, Wizard or Ranger. */
  generate(at: Point): EnemyState {
    const roster = this.#roster();
    const fresh = roster.filter((candidate) => !this.fight.enemies.some((enemy) => alike(enemy, candidate)));
    return this.#common(this.random.pick(fresh.length ? fresh : roster), at);
  }

  /** Summoned: frail unless its HP is given, and worth nothing. */
  helper(species: string, at: Point, like: Partial<Pick<EnemyState, "hp" | "kind">>): EnemyState {
    const enemy = this.#common({ species, name: null, hp: 1, kind: like.kind }, at);
    const hp = like.hp ?? atLeastOne(enemy.maxHp / 2);
    return { ...enemy, hp, maxHp: hp, summoned: true };
  }

  swampCreature(at: Point): EnemyState {
    return this.#make({ species: this.world.content.swampCreature, name: null }, "swamp", SWAMP_CREATURE, at);
  }

  warden(at: Point): EnemyState {
    const { warden, tuning } = this.world.content;
    return this.#make({ species: warden, name: null }, "physical", tuning.warden, at);
  }

  boss(boss: Boss, at: Point): EnemyState {
    return this.#make({ species: boss.id, name: null }, "boss", boss, at);
  }

  /** A name that is no species' lives in every act. */
  #roster(): Candidate[] {
    const { mode, content, act } = this.world;
    const candidate = ({ name, hp, style }: EnemyEntry): Candidate => {
      const species = speciesListedAs(content, name)?.id ?? null;
      return { species, name: species ? null : name, hp, kind: style };
    };
    if (mode.roster) return mode.roster.map(candidate);
    const unlisted = [...content.species.values()].flatMap(({ id, hp }) => (hp ? { species: id, name: null, hp } : []));
    const all = [...content.enemies.map(candidate), ...unlisted];
    const local = all.filter(({ species }) => (content.species.get(species ?? "")?.act ?? act) === act);
    return local.length ? local : all;
  }

  #common(candidate: Candidate, at: Point): EnemyState {
    const { enemyHpBonus, enemyDamage } = this.world.content.tuning;
    const kind = candidate.kind ?? this.random.pick(STYLES);
    const damage = enemyDamage[kind === "swamp" || kind === "boss" ? "physical" : kind];
    return this.#make(candidate, kind, { hp: candidate.hp + enemyHpBonus, damage }, at);
  }

  #make(identity: Identity, kind: EnemyState["kind"], base: { hp: number; damage: number }, at: Point): EnemyState {
    const { world, fight } = this;
    const namesakes = fight.enemies.filter((enemy) => alike(enemy, identity)).length;
    const maxHp = atLeastOne(base.hp * fight.scale * fight.crowd * enemyGrowth(world, "hp"));
    const power =
      base.damage * enemyGrowth(world, "damage") * stepped(world.content.tuning.party.damage, world.run.heroes.length);
    return {
      ...newBody(at),
      id: `e${fight.enemies.length + 1}`,
      species: identity.species,
      name: identity.name,
      number: namesakes && namesakes + 1,
      kind,
      elites: [],
      symbol: fight.enemies.length,
      hp: maxHp,
      maxHp,
      power: Math.round(power * 100) / 100,
      intent: null,
      displaced: false,
      summoned: false,
    };
  }
}
