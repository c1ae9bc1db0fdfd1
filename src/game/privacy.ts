import { spelled, withCallings } from "../engine/ids.js";
import { orThrow } from "../engine/or-throw.js";
import { potionsOf } from "../engine/pack.js";
import { anyHero } from "../engine/party.js";
import { maxHpOf } from "../engine/perks.js";
import { maxHpAt } from "../engine/sheet/character-sheet.js";
import { Refused, unlessRefused } from "./refused.js";
import { sheetOf } from "./roster.js";
import type { RunShelf } from "./run-shelf.js";
import type { Runs } from "./runs.js";
import { withoutName } from "./saves/snapshot.js";
import { type Actor, newId, retrying, type Services } from "./services.js";
import { Conflict, type RunRecord, type Write } from "./store.js";
import { readSummary } from "./summary.js";
import type { PlayerRun, Turns } from "./turns.js";

const RUNS_LISTED = 100;

/** Only what the screen shows: never the seed, nor a room unseen. */
function exportRun({ run, seat }: PlayerRun): object {
  const hero = orThrow(anyHero(run, seat), "hero");
  const { revision, depth, gold, keys, tier } = run;
  const { sheet, hp, pack, wielded, worn } = hero;
  const boons = Object.entries(hero.boons).flatMap(([id, count]) => Array.from({ length: count }, () => id));
  const details = {
    mode: run.mode.kind,
    tier,
    name: sheet.name,
    level: sheet.level,
    hp,
    maxHp: maxHpOf(hero),
    pack,
    wielded,
    worn,
    boons,
    relics: hero.relics,
    upgrades: hero.upgrades,
  };
  return { revision, depth, gold, potions: potionsOf(hero), keys, ...details };
}

function exportSummary(text: string): object {
  const summary = readSummary(text);
  return { ...summary, role: spelled(summary.role) };
}

/** One that can't be read is given as it is stored. */
function exportDraft(text: string): unknown {
  try {
    const draft = JSON.parse(text);
    return { ...draft, sheet: withCallings(draft.sheet, spelled) };
  } catch {
    return text;
  }
}

/** Giving a person all that is stored about them, and removing it. */
export class Privacy {
  constructor(
    private readonly services: Services,
    private readonly shelf: RunShelf,
    private readonly runs: Runs,
    private readonly turns: Turns,
  ) {}

  async export(actor: Actor): Promise<object> {
    const { player, characters, draft, results, standings, ...rest } = await this.services.store.personalData(actor.id);
    const live = rest.memberships.filter(({ slot }) => slot).sort((a) => (a.slot === player?.lastSlot ? -1 : 1));
    // A save that can't be read mustn't stand between a person and their data.
    const [run, otherRun, ...moreRuns] = await Promise.all(
      live.map(({ runId }) => this.runs.view(actor, runId).then(exportRun, unlessRefused)),
    );
    return {
      characters: characters.map((character) => ({
        id: character.id,
        ...withCallings(sheetOf(character), spelled),
        hp: maxHpAt(character.level),
        heirloom: character.heirloom,
      })),
      run: run ?? null,
      otherRun: otherRun ?? null,
      moreRuns,
      player,
      draft: draft && { updatedAt: draft.updatedAt, data: exportDraft(draft.data) },
      results: results.map((result) => ({ ...result, summary: exportSummary(result.summary) })),
      standings: standings.map((standing) => ({ ...standing, summary: exportSummary(standing.summary) })),
      ...rest,
    };
  }

  /** One run a commit, so that no step grows with a person's past. If it is cut short, asking again does the rest. */
  erase(actor: Actor): Promise<void> {
    const { store } = this.services;
    return retrying(async () => {
      let runIds: string[];
      do {
        runIds = await store.runsOf(actor.id, RUNS_LISTED);
        for (const runId of runIds) await retrying(() => this.#eraseFrom(actor, runId));
      } while (runIds.length === RUNS_LISTED);
      // A conflict if they have been let into a run meanwhile.
      await store.commit([{ op: "erasePlayer", id: actor.id }]);
    });
  }

  /** A friend's run goes on: the person's hero leaves it, and its name is blanked in the saves and the log. */
  async #eraseFrom(actor: Actor, runId: string): Promise<void> {
    const { store } = this.services;
    const record = await store.run(runId);
    const member = record?.members.find(({ playerId }) => playerId === actor.id);
    if (!record || !member) return;
    const shared = record.members.length > 1;
    // Erased while still in a party, they would leave it a hero that nobody plays.
    if (shared && member.slot && (await this.#leave(actor, runId))) throw new Conflict("the run must be read again");
    const blanking = shared ? [await this.#blank(record, member.seat)] : [];
    await store.commit([...blanking, { op: "eraseMember", runId, playerId: actor.id, version: record.version }]);
    this.shelf.forget(runId);
  }

  /** False if the save can't be read. After any other refusal the caller finds them still in the run, or not. */
  async #leave(actor: Actor, runId: string): Promise<boolean> {
    try {
      await this.turns.play(actor, { requestId: newId(), runId, revision: null, order: { verb: "quit" } });
      return true;
    } catch (error) {
      if (!(error instanceof Refused) || error.refusal.why === "busy") throw error;
      return error.refusal.why !== "unreadable";
    }
  }

  async #blank({ id, version, snapshot }: RunRecord, seat: number): Promise<Write> {
    const { store } = this.services;
    const opening = (await store.history(id, { after: 0, take: 0 }))?.opening ?? null;
    const joins = await store.turnsContaining(id, '"sheet"');
    return {
      op: "rewriteRun",
      id,
      version,
      snapshot: withoutName(snapshot, seat),
      opening: opening && withoutName(opening, seat),
      turns: joins.flatMap((turn) => {
        const command = withoutName(turn.command, seat);
        return command === turn.command ? [] : { ...turn, command };
      }),
    };
  }
}
