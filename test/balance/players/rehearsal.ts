import { klona } from "klona/json";
import type { ArenaCommand } from "../../../src/engine/commands/arena-command.js";
import { commandFor, type Order } from "../../../src/engine/commands/registry.js";
import { Arena } from "../../../src/engine/fight/arena.js";
import { beginRound, endRound, enemiesAttack, verdict } from "../../../src/engine/fight/rounds.js";
import { indexOf } from "../../../src/engine/geometry.js";
import { orThrow } from "../../../src/engine/or-throw.js";
import { Random } from "../../../src/engine/random.js";
import type { Body, Fight, Room, Run } from "../../../src/engine/state.js";
import { World } from "../../../src/engine/world.js";

/** How many more rounds statuses and terrain are left to work, when a player thinks ahead. */
const LINGERING = 2;

/** Every roll lands at the same point of its range, which the screen shows: 0 is the bottom and 1 the top. */
export class ImaginedRolls extends Random {
  constructor(private readonly luck: number) {
    super([]);
  }

  override between(min: number, max: number): number {
    return min + (max - min) * this.luck;
  }

  override pick<T>(choices: readonly T[]): T {
    return choices[0];
  }
}

function copyOfBody<B extends Body>(body: B): B {
  return { ...body, statuses: body.statuses.map((status) => ({ ...status })), spent: { ...body.spent } };
}

/** By hand, as a generic copy took a sixth of all the time. A test checks that thinking changes nothing. */
function copyOfFight(fight: Fight): Fight {
  return {
    ...fight,
    walls: [...fight.walls],
    loot: [...fight.loot],
    styles: [...fight.styles],
    spoils: { ...fight.spoils },
    terrain: fight.terrain.map((patch) => ({ ...patch })),
    stances: fight.stances.map(copyOfBody),
    allies: fight.allies.map(copyOfBody),
    enemies: fight.enemies.map((enemy) => {
      const copy = copyOfBody(enemy);
      copy.intent &&= { ...copy.intent };
      return copy;
    }),
  };
}

/** All that a round can change. The end of a fight can change anything, so a copy that may see one is `whole`. */
function copyOfRun({ run, room, fight }: World, whole: boolean): Run {
  const rooms: Room[] = new Array(run.floor.rooms.length).fill({ kind: "#", subtlety: 0 });
  const here = whole ? klona({ ...room, fight: undefined }) : room;
  rooms[indexOf(run.floor.at)] = { ...here, fight: copyOfFight(orThrow(fight, "fight")) };
  const floor = { ...run.floor, rooms };
  if (whole) return { ...klona({ ...run, floor: null, recent: [], trail: [] }), floor };
  const heroes = run.heroes.map((hero) => ({
    ...hero,
    pack: [...hero.pack],
    readied: { ...hero.readied },
    spent: { ...hero.spent },
  }));
  return { ...run, floor, heroes, tally: { ...run.tally } };
}

/** A turn played out in the player's head, on a copy of the view. */
export class Rehearsal extends Arena {
  constructor(view: World, luck: number, whole = false) {
    super(new World(copyOfRun(view, whole), view.content, view.now), new ImaginedRolls(luck));
  }

  send(seat: number, order: Order): void {
    (commandFor(seat, order) as ArenaCommand).act(this);
  }

  /** The announced attacks, then statuses and terrain. Companions act only if asked: their walks are costly. */
  finishRound(withCompanions: boolean): void {
    for (const companion of withCompanions ? [...this.companions] : []) {
      if (!companion.isDead && !verdict(this)) companion.act();
    }
    enemiesAttack(this);
    endRound(this);
  }

  /** The same fight once the enemies have moved and announced again, on dice that tell nothing of the real ones. */
  nextRound(): Rehearsal {
    const next = new Rehearsal(this.world, 0.5, true);
    beginRound(next);
    return next;
  }

  /** Lets statuses and terrain run their course, with nobody moving or attacking. */
  linger(): void {
    const { stances, allies, enemies } = this.fight;
    for (let round = 0; round < LINGERING && !verdict(this); round++) {
      endRound(this);
      for (const body of [...stances, ...allies, ...enemies]) body.statuses = body.statuses.filter(outlasts);
      this.fight.terrain = this.fight.terrain.filter(outlasts);
    }
  }
}

function outlasts(lasting: { rounds: number | null }): boolean {
  return lasting.rounds === null || --lasting.rounds > 0;
}
