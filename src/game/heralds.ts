import { LRUCache } from "lru-cache";
import { boardKey } from "./boards.js";
import { addDays, addWeeks, dayOf, daysFrom, startOf, weekOf } from "./calendar.js";
import type { Entry, Records } from "./records.js";
import { type Actor, managedServerOf, type Services, serverOf } from "./services.js";
import type { Siege, Sieges } from "./sieges.js";
import { type ChampionRecord, Conflict, type GuildFields, type GuildRecord, unlessUnavailable } from "./store.js";

const SERVERS_REMEMBERED = 50_000;
const RECAP_ROWS = 5;
const STREAK_STEP = 60;
const ACTIVITY_READ = 5_000;

export interface Recap {
  /** Yesterday. */
  day: string;
  daily: { entries: Entry[]; entrants: number };
  /** How many days in a row somebody here has ranked in the daily. */
  streak: number;
  /** On a Monday, those of the week just ended. */
  winners: Entry[];
  /** The champion's role, if Discord has refused to pass it on. */
  pausedRoleId: string | null;
  siege: Siege;
  /** On a Monday, if anyone struck. */
  lastSiege: Siege | null;
}

/** Who is to be given the champion's role, and who to lose it. */
export interface Succession {
  crowned: ChampionRecord[];
  deposed: ChampionRecord[];
}

/** What the game does in a server unasked: the recap, and the champion's role. Nothing here runs on a timer. */
export class Heralds {
  /** The day on which this process last looked at each server, so that only one request a day reads anything. */
  readonly #looked = new LRUCache<string, string>({ max: SERVERS_REMEMBERED });

  constructor(
    private readonly services: Services,
    private readonly records: Records,
    private readonly sieges: Sieges,
  ) {}

  isDue(guildId: string): boolean {
    return this.#looked.get(guildId) !== dayOf(this.services.now());
  }

  /**
   * Gives the server to one caller a day, of all processes. The claim is saved before anything is posted, so a
   * process that dies in between loses that day's recap and never repeats it.
   */
  async claim(guildId: string): Promise<(GuildRecord & { heraldedDay: string }) | null> {
    if (!this.isDue(guildId)) return null;
    const { store, now } = this.services;
    const day = dayOf(now());
    this.#looked.set(guildId, day);
    try {
      const guild = await store.guild(guildId);
      if ((guild.recapChannelId ?? guild.championRoleId) === null || (guild.heraldedDay ?? "") >= day) return null;
      await store.commit([{ op: "claimDay", guildId, day }]);
      return { ...guild, heraldedDay: day };
    } catch (error) {
      if (error instanceof Conflict) return null;
      this.#looked.delete(guildId);
      throw error;
    }
  }

  /** The first recap comes tomorrow. */
  announceIn(actor: Actor, recapChannelId: string | null, recapRefused: boolean): Promise<void> {
    return this.#save(managedServerOf(actor), {
      recapChannelId,
      recapRefused,
      heraldedDay: dayOf(this.services.now()),
    });
  }

  passRole(actor: Actor, championRoleId: string | null, championRefused: boolean): Promise<void> {
    return this.#save(managedServerOf(actor), { championRoleId, championRefused });
  }

  /** What Discord has refused. It is asked after a turn may have been saved, so an outage means nothing to report. */
  async trouble(actor: Actor): Promise<("post" | "roles")[]> {
    const guild = await this.services.store.guild(managedServerOf(actor)).catch(unlessUnavailable);
    return [...(guild?.recapRefused ? ["post" as const] : []), ...(guild?.championRefused ? ["roles" as const] : [])];
  }

  noteRefused(actor: Actor, what: "recapRefused" | "championRefused"): Promise<void> {
    return this.#save(serverOf(actor), { [what]: true });
  }

  /** Null if nobody played the day before. */
  async recap(actor: Actor, today: string): Promise<Recap | null> {
    const day = addDays(today, -1);
    const daily = await this.records.top(actor, boardKey("daily", day), RECAP_ROWS);
    if (daily.entrants === 0 && !(await this.#anyonePlayed(serverOf(actor), day))) return null;
    const isMonday = weekOf(today) === today;
    const { championRefused, championRoleId } = await this.services.store.guild(serverOf(actor));
    return {
      day,
      daily,
      streak: await this.#streak(serverOf(actor), day),
      winners: isMonday ? await this.records.winners(actor, weekOf(day)) : [],
      pausedRoleId: championRefused ? championRoleId : null,
      siege: await this.sieges.current(actor),
      lastSiege: isMonday ? await this.sieges.of(actor, weekOf(day)) : null,
    };
  }

  /** After a week that nobody won, the champion keeps the role. With no role, everyone loses it. */
  async succession(actor: Actor, roleId: string | null): Promise<Succession> {
    const guildId = serverOf(actor);
    const holders = await this.services.store.champions(guildId);
    if (roleId === null) return { crowned: [], deposed: holders };
    const week = addWeeks(weekOf(dayOf(this.services.now())), -1);
    const winners = await this.records.winners(actor, week);
    const due = (winners.length > 0 ? winners.map(({ playerId }) => ({ playerId, week })) : holders).map(
      (champion) => ({ ...champion, guildId, roleId }),
    );
    const lacking = (list: ChampionRecord[]) => (champion: ChampionRecord) =>
      !list.some((other) => other.playerId === champion.playerId && other.roleId === champion.roleId);
    return { crowned: due.filter(lacking(holders)), deposed: holders.filter(lacking(due)) };
  }

  noteCrowned(champion: ChampionRecord): Promise<void> {
    return this.services.store.commit([{ op: "saveChampion", champion }]);
  }

  noteDeposed({ guildId, playerId }: ChampionRecord): Promise<void> {
    return this.services.store.commit([{ op: "deleteChampion", guildId, playerId }]);
  }

  #save(id: string, changes: Partial<GuildFields>): Promise<void> {
    return this.services.store.commit([{ op: "saveGuild", id, changes }]);
  }

  async #anyonePlayed(guildId: string, day: string): Promise<boolean> {
    const activity = await this.services.store.activity(guildId, startOf(day), ACTIVITY_READ);
    return activity.some(({ startedAt, playedAt }) => dayOf(startedAt) === day || dayOf(playedAt) === day);
  }

  async #streak(guildId: string, last: string): Promise<number> {
    for (let streak = 0; ; streak += STREAK_STEP) {
      const days = daysFrom(addDays(last, 1 - streak - STREAK_STEP), STREAK_STEP).reverse();
      const boards = days.map((day) => boardKey("daily", day));
      const played = await this.services.store.boardsPlayed(guildId, boards);
      const gap = boards.findIndex((board) => !played.includes(board));
      if (gap >= 0) return streak + gap;
    }
  }
}
