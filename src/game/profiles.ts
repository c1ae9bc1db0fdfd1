import { SIEGES } from "../content/sieges.js";
import { KITS } from "../content/unlocks.js";
import type { Ref } from "../engine/behaviour.js";
import { boardKey, DEEPEST } from "./boards.js";
import { dayOf, weekOf } from "./calendar.js";
import { type Career, lockedFor, winKey } from "./career.js";
import { streakOn } from "./daily.js";
import type { Records, Result } from "./records.js";
import { refuse } from "./refused.js";
import { activeCharacter } from "./roster.js";
import { type Actor, profileOf, type Services } from "./services.js";
import type { CharacterRecord, PlayerFields } from "./store.js";
import { pointsOf, scopeOf } from "./summary.js";

const RESULTS_SEARCHED = 200;

/** What others may see of a person. */
export interface Card extends Career {
  playerId: string;
  hidden: boolean;
  character: CharacterRecord | undefined;
  title: string | null;
  streak: number;
  /** Their best adventure and their best daily, where they have one. */
  best: Result[];
  /** In the server where it is looked at. */
  ranks: { board: "deepest" | "league" | "siege"; rank: number }[];
  /** The recent weeks whose league they won there, the latest first. */
  weeksWon: string[];
}

/** A person's career, and what they make of it: their card, their title and their kit. */
export class Profiles {
  constructor(
    private readonly services: Services,
    private readonly records: Records,
  ) {}

  /** Wins from before there was a codex are found in their results. */
  async career(playerId: string): Promise<Career> {
    const { achievements, known } = await profileOf(this.services.store, playerId);
    const wins = (await this.#results(playerId)).filter(({ mode, won }) => won && mode === "campaign");
    return { achievements, known: [...known, ...wins.map(({ role, tier }) => winKey(role, tier))] };
  }

  /** Someone who hides theirs is answered for as someone who has never played. */
  async card(actor: Actor, playerId: string): Promise<Card> {
    const { store, now } = this.services;
    const profile = await profileOf(store, playerId);
    const results = await this.#results(playerId);
    const character = activeCharacter(profile);
    const shown = !profile.hiddenProfile && (character !== undefined || results.length > 0);
    if (!shown && playerId !== actor.id) refuse({ why: "no-profile" });

    const today = dayOf(now());
    const scope = scopeOf(actor.guildId, actor.id);
    const ranks: Card["ranks"] = [];
    for (const board of [DEEPEST, "league", "siege"] as const) {
      const own = await store.standing(scope, board === DEEPEST ? board : boardKey(board, weekOf(today)), playerId);
      if (own && !own.hidden) ranks.push({ board, rank: own.rank });
    }
    const ranked = results.filter(({ score }) => score > 0).sort((a, b) => pointsOf(b) - pointsOf(a));
    const best = ["campaign", "daily"].flatMap((kind) => ranked.find(({ mode }) => mode === kind) ?? []);
    const won = await this.records.pastWinners(actor, weekOf(today));
    const { title, hiddenProfile: hidden } = profile;
    return {
      ...(await this.career(playerId)),
      playerId,
      hidden,
      character,
      title,
      streak: streakOn(profile, today),
      best,
      ranks,
      weeksWon: won.filter(({ winners }) => winners.some((one) => one.playerId === playerId)).map(({ week }) => week),
    };
  }

  /** A siege's, for each boss that they helped to fell, and each achievement's name. */
  async titles({ id }: Actor): Promise<Ref[]> {
    const { store } = this.services;
    const felled = (await store.bossesFelled(id)).filter((boss) => SIEGES.some((siege) => siege.id === boss));
    const { achievements } = await profileOf(store, id);
    return [...felled.map((boss): Ref => `title.${boss}`), ...achievements.map((key): Ref => `achievement.${key}`)];
  }

  async wear(actor: Actor, title: string | null): Promise<void> {
    if (title !== null && !(await this.titles(actor)).some((own) => own === title)) refuse({ why: "not-earned" });
    await this.#save(actor, { title });
  }

  hide(actor: Actor, hiddenProfile: boolean): Promise<void> {
    return this.#save(actor, { hiddenProfile });
  }

  async chooseKit(actor: Actor, kit: string | null): Promise<void> {
    const locked = lockedFor(await profileOf(this.services.store, actor.id), this.services.content);
    if (kit !== null && (!KITS.some(({ id }) => id === kit) || locked.includes(`kit.${kit}`)))
      refuse({ why: "not-earned" });
    await this.#save(actor, { kit });
  }

  chooseAlternative(actor: Actor, alternative: boolean): Promise<void> {
    return this.#save(actor, { alternative });
  }

  #results(id: string): Promise<Result[]> {
    return this.records.results({ id }, RESULTS_SEARCHED);
  }

  #save({ id }: Actor, changes: Partial<PlayerFields>): Promise<void> {
    return this.services.store.commit([{ op: "savePlayer", id, changes }]);
  }
}
