import { type Boss, lookUp, speciesListedAs } from "../content.js";
import { type EnemyEntry, type RoomPlan, STYLES } from "../dungeon.js";
import type { Point } from "../geometry.js";
import { FLOORS_PER_ACT } from "../modes.js";
import { orThrow } from "../or-throw.js";
import { atLeastOne } from "../perks.js";
import { Random } from "../random.js";
import type { EnemyState, Fight } from "../state.js";
import type { World } from "../world.js";
import { newBody } from "./blanks.js";
import { enemyGrowth, stepped } from "./scaling.js";

const SWAMP_CREATURE = { hp: 10, damage: 1 } as const;

type Identity = Pick<EnemyState, "species" | "name" | "emoji">;

/** What a summoned enemy takes from whatever brought it. */
export type Likeness = Partial<Pick<EnemyState, "hp" | "kind">>;

interface Candidate extends Identity {
  hp: number;
  kind?: EnemyState["kind"] | undefined;
}

function alike(a: Identity, b: Identity): boolean {
  return a.species === b.species && a.name === b.name;
}

/** Of the two that an act has, the one that this run meets: a stranger, if there is one. */
export function bossOf({ run, content, act }: World): Boss {
  const local = content.bosses.filter((boss) => boss.act === act);
  const unmet = local.filter(({ ref }) => !run.familiar?.includes(ref));
  return Random.from(run.seed, "boss", Math.ceil(run.depth / FLOORS_PER_ACT)).pick(unmet.length > 0 ? unmet : local);
}

/** The Factory for every enemy: callers say where, and it decides what, and how strong. */
export class EnemyGenerator {
  constructor(
    private readonly world: World,
    private readonly fight: Pick<Fight, "enemies" | "scale" | "crowd">,
    private readonly random: Random,
  ) {}

  /**
   * A name from the enemy list, as a Warrior, Wizard or Ranger. It is unlike the others in the fight if the list
   * allows, and usually one whose rule works with theirs.
   */
  generate(at: Point): EnemyState {
    const { fight, random } = this;
    const { species, tuning } = this.world.content;
    const roster = this.#roster();
    const fresh = roster.filter((candidate) => !fight.enemies.some((enemy) => alike(enemy, candidate)));
    const wanted = fight.enemies.flatMap((enemy) => species.get(enemy.species ?? "")?.partners ?? []);
    const partners = fresh.filter((candidate) => wanted.includes(candidate.species ?? ""));
    const partnered = partners.length > 0 && random.chance(tuning.mix.partner);
    return this.#common(random.pick(partnered ? partners : fresh.length ? fresh : roster), at);
  }

  /** One that an author put in this room: from their own list, or else the game's. */
  named(name: string, at: Point): EnemyState {
    const { mode, content } = this.world;
    const entry = [...(mode.authored?.enemies ?? []), ...content.enemies].find((listed) => listed.name === name);
    return this.#common(this.#candidate(entry ?? { name, hp: speciesListedAs(content, name)?.hp ?? 1 }), at);
  }

  /** Stronger, and with a modifier that goes on any species. */
  elite(at: Point): EnemyState {
    const { elites, tuning } = this.world.content;
    const enemy = this.generate(at);
    const hp = atLeastOne(enemy.hp * tuning.elite.hp);
    const power = Math.round(enemy.power * tuning.elite.damage * 100) / 100;
    return { ...enemy, hp, maxHp: hp, power, elites: this.random.sample([...elites.keys()], 1) };
  }

  /** Summoned, and worth nothing. */
  helper(species: string, at: Point, like: Likeness): EnemyState {
    const { frame } = lookUp(this.world.content.species, species);
    const identity = { species, name: null };
    const enemy = frame
      ? this.#make(identity, like.kind ?? frame.kind ?? "physical", frame, at)
      : this.#common({ ...identity, hp: 1, kind: like.kind }, at);
    const hp = like.hp ?? (frame ? enemy.maxHp : atLeastOne(enemy.maxHp / 2));
    return { ...enemy, hp, maxHp: hp, summoned: true };
  }

  swampCreature(at: Point): EnemyState {
    return this.#make({ species: this.world.content.swampCreature, name: null }, "swamp", SWAMP_CREATURE, at);
  }

  warden(at: Point): EnemyState {
    const { warden, tuning } = this.world.content;
    return this.#make({ species: warden, name: null }, "physical", tuning.warden, at);
  }

  /** An author's boss has its own name, and fights as the one that it is like. */
  boss(at: Point, own?: RoomPlan["boss"]): EnemyState {
    const { world } = this;
    const boss = own ? world.content.bosses.find(({ id }) => id === own.like) : bossOf(world);
    const { id: species, ...base } = orThrow(boss, "boss");
    return this.#make({ species, name: own?.name ?? null, emoji: own?.emoji }, "boss", base, at);
  }

  besieger(boss: Boss, at: Point): EnemyState {
    return this.#make({ species: boss.id, name: null }, "boss", boss, at);
  }

  #candidate({ name, hp, style, emoji, like }: EnemyEntry): Candidate {
    const own = like ? undefined : speciesListedAs(this.world.content, name)?.id;
    return { species: like ?? own ?? null, name: own ? null : name, emoji, hp, kind: style };
  }

  /** A name that is no species' lives in every act. */
  #roster(): Candidate[] {
    const { mode, content, act } = this.world;
    if (mode.roster) return mode.roster.map((entry) => this.#candidate(entry));
    const unlisted = [...content.species.values()].flatMap(({ id, hp }) => (hp ? { species: id, name: null, hp } : []));
    const all = [...content.enemies.map((entry) => this.#candidate(entry)), ...unlisted];
    const local = all.filter(({ species }) => (content.species.get(species ?? "")?.act ?? act) === act);
    // A run meets only some of them, so that the next has something new.
    const stream = Random.from(this.world.run.seed, "species", act);
    return stream.sample(local.length ? local : all, content.speciesInAnAct);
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
      ...(identity.emoji && { emoji: identity.emoji }),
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
