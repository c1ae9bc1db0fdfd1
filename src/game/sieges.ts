import { SIEGES } from "../content/sieges.js";
import type { Boss } from "../engine/content.js";
import { orThrow } from "../engine/or-throw.js";
import { addDays, addWeeks, DAY_MS, dayOf, daysFrom, startOf, WEEK_DAYS, weekOf } from "./calendar.js";
import { refuse } from "./refused.js";
import { readyCharacter, sheetOf } from "./roster.js";
import type { Runs } from "./runs.js";
import { type Actor, newSeed, profileOf, retrying, type Services, serverOf } from "./services.js";
import { SORTIES_SAVED, siegeAfter } from "./siege-pool.js";
import type { SiegeRecord, Write } from "./store.js";
import { isTaken, type Try, taking } from "./tries.js";
import type { PlayerRun } from "./turns.js";

const ACTIVITY_READ = 10_000;

export interface Siege extends SiegeRecord {
  closesAt: number;
  /** Who dealt the final blow, unless they have since deleted their data. */
  slayerId: string | null;
}

/** The besieger as it is now. One that has fallen is met in its last stage, leaving. */
export function stageOf({ boss, damage, pool }: Pick<SiegeRecord, "boss" | "damage" | "pool">): Boss {
  const { stages } = orThrow(
    SIEGES.find(({ id }) => id === boss),
    "besieger",
  );
  return stages[Math.floor((damage / pool) * stages.length)] ?? stages[2];
}

/** Each week one great boss besieges each server, with one pool of HP. */
export class Sieges {
  constructor(
    private readonly services: Services,
    private readonly runs: Runs,
  ) {}

  /** This week's, which begins with its first sortie. */
  async current(actor: Actor): Promise<Siege> {
    return this.#described(await this.#thisWeek(serverOf(actor)));
  }

  async of(actor: Actor, week: string): Promise<Siege | null> {
    const record = await this.services.store.siege(serverOf(actor), week);
    return record?.week === week ? this.#described(record) : null;
  }

  async sortiesLeft(actor: Actor): Promise<{ count: number; nextAt: number }> {
    const nextAt = startOf(addDays(dayOf(this.services.now()), 1));
    return { count: (await this.#saved(actor)).length, nextAt };
  }

  /** With a sortie under way, in whichever server, that is returned instead. */
  sally(actor: Actor): Promise<PlayerRun> {
    const { store, content } = this.services;
    const guildId = serverOf(actor);
    return retrying(async () => {
      // Read before the profile: a sortie that another press has just taken then always comes with its run.
      const [oldest] = await this.#saved(actor);
      const profile = await profileOf(store, actor.id);
      const { live, writes: clearing } = await this.runs.occupant(actor, profile, "siege");
      if (live) return live;
      if (!oldest) refuse({ why: "no-sorties" });
      const siege = await this.#thisWeek(guildId);
      const { week, gift } = siege;
      const { character, writes } = readyCharacter(profile, actor, content);
      const mode = { kind: "siege", week, boss: stageOf(siege).id } as const;
      const opening = { seed: newSeed(), sheet: sheetOf(character), mode, twists: gift ? [gift] : [] };
      // Apart, so that the server's row isn't held while a run is started.
      if (siege.sorties === 0) await store.commit([{ op: "openSiege", siege }]);
      const taken: Write[] = gift ? [{ op: "takeGift", guildId, week, gift }] : [];
      return this.runs.open(actor, profile, opening, null, [
        ...clearing,
        ...writes,
        await taking(store, oldest),
        ...taken,
      ]);
    });
  }

  /** Each day brings one, which keeps for that day and the next two. Oldest first. */
  async #saved(actor: Actor): Promise<Try[]> {
    const { store, now } = this.services;
    const saved: Try[] = [];
    for (const lastDay of daysFrom(dayOf(now()), SORTIES_SAVED)) {
      const sortie = { id: `sortie ${serverOf(actor)} ${lastDay}`, lastDay, playerId: actor.id };
      if (!(await isTaken(store, sortie))) saved.push(sortie);
    }
    return saved;
  }

  async #thisWeek(guildId: string): Promise<SiegeRecord> {
    const { store, now } = this.services;
    const week = weekOf(dayOf(now()));
    const last = await store.siege(guildId, week);
    if (last?.week === week) return last;
    const lately = last ? [] : await store.activity(guildId, now() - WEEK_DAYS * DAY_MS, ACTIVITY_READ);
    const players = lately.filter(({ playedAt }) => playedAt >= now() - WEEK_DAYS * DAY_MS);
    return siegeAfter(last, guildId, week, new Set(players.map(({ playerId }) => playerId)).size);
  }

  async #described(record: SiegeRecord): Promise<Siege> {
    const finalBlow = record.runId === null ? null : await this.services.store.run(record.runId);
    return {
      ...record,
      closesAt: startOf(addWeeks(record.week, 1)),
      slayerId: finalBlow?.members[0]?.playerId ?? null,
    };
  }
}
