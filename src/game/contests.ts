import { type Course, contestOpening, type Entrant } from "../engine/contest.js";
import { asId } from "../engine/ids.js";
import { orThrow } from "../engine/or-throw.js";
import { CharacterSheet } from "../engine/sheet/character-sheet.js";
import type { Mode } from "../engine/state.js";
import { dayOf } from "./calendar.js";
import { type ContestTerms, termsOf } from "./modes.js";
import { refuse } from "./refused.js";
import { activeCharacter } from "./roster.js";
import { membershipIn, type Runs } from "./runs.js";
import { type Actor, profileOf, retrying, type Services } from "./services.js";
import type { Profile, Write } from "./store.js";
import { isTaken, type Try, taking } from "./tries.js";
import type { PlayerRun } from "./turns.js";

/** A course, with what entering it means for the person. The daily and the challenges each make theirs. */
export interface Contest extends Course {
  /** Refuses someone whom it isn't open to. */
  admit(profile: Profile): { mode: Mode; writes: Write[] };
}

export function contestIn(run: { mode: Mode }): ContestTerms {
  return orThrow(termsOf(run).contest, "contest");
}

function tryAt({ id, closesAt }: ContestTerms, playerId: string): Try {
  return { id, lastDay: dayOf(closesAt - 1), playerId };
}

/** A seed, a fixed hero with a free choice of role, a window, a board, and one try each. */
export class Contests {
  constructor(
    private readonly services: Services,
    private readonly runs: Runs,
  ) {}

  tried(playerId: string, terms: ContestTerms): Promise<boolean> {
    return isTaken(this.services.store, tryAt(terms, playerId));
  }

  /** What a control says was chosen, if it is on offer. */
  entrant({ draft }: Course, chosen: string, picks: readonly number[]): Entrant {
    const { roles } = this.services.content;
    const role = asId(chosen);
    if (!roles.has(role)) refuse({ why: "not-offered", given: role, offered: [...roles.keys()] });
    if (picks.some((pick, step) => draft[step]?.ids[pick] === undefined)) refuse({ why: "unknown-control" });
    return { role, picks };
  }

  /** Refuses whom `enter` would, so that nobody makes their picks for nothing. */
  async admit(actor: Actor, contest: Contest): Promise<void> {
    if (await this.tried(actor.id, contestIn(contest))) refuse({ why: "try-taken" });
    contest.admit(await profileOf(this.services.store, actor.id));
  }

  /** With a run of that kind under way, in whichever contest, that is returned instead. */
  enter(actor: Actor, contest: Contest, entrant: Entrant): Promise<PlayerRun> {
    const { store } = this.services;
    return retrying(async () => {
      // Read before the profile: a try that another press has just taken then always comes with its run.
      const tried = await this.tried(actor.id, contestIn(contest));
      const profile = await profileOf(store, actor.id);
      const { live, writes: clearing } = await this.runs.occupant(actor, profile, termsOf(contest).slot);
      if (live) return live;
      if (tried) refuse({ why: "try-taken" });
      const { mode, writes } = contest.admit(profile);
      const sheet = Object.assign(new CharacterSheet(), { name: actor.spareName, gender: "O" });
      const character = activeCharacter(profile);
      sheet.identify({ name: character?.name ?? actor.name, gender: character?.gender }, false);
      const opening = contestOpening({ ...contest, mode }, entrant, sheet.toData());
      const oneTry = await taking(store, tryAt(contestIn(contest), actor.id));
      return this.runs.open(actor, profile, opening, null, [...clearing, oneTry, ...writes]);
    });
  }

  /** Whether the actor can still enter the contest that a run was in, or is playing it. */
  async wouldSpoil(actor: Actor, run: { mode: Mode }): Promise<boolean> {
    const { contest, slot, board } = termsOf(run);
    if (!contest) return false;
    if (this.services.now() < contest.closesAt && !(await this.tried(actor.id, contest))) return true;
    const live = membershipIn(await profileOf(this.services.store, actor.id), slot);
    return live !== undefined && termsOf((await this.runs.view(actor, live.runId)).run).board === board;
  }
}
