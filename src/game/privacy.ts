import { present } from "../engine/lists.js";
import { potionsOf } from "../engine/pack.js";
import { anyHero } from "../engine/party.js";
import { maxHpOf } from "../engine/perks.js";
import { maxHpAt } from "../engine/sheet/character-sheet.js";
import { Refused, unlessRefused } from "./refused.js";
import { sheetOf } from "./roster.js";
import type { RunShelf } from "./run-shelf.js";
import { membershipIn, type Runs } from "./runs.js";
import { type Actor, newId, profileOf, retrying, type Services } from "./services.js";
import { withoutName } from "./snapshot.js";
import { Conflict, type MembershipRecord, type Write } from "./store.js";
import { readSummary } from "./summary.js";
import type { Seated, Turns } from "./turns.js";

/** Only what the screen shows: never the seed, nor a room unseen. */
function exportRun({ run, seat }: Seated): object {
  const hero = present(anyHero(run, seat), "hero");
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
  };
  return { revision, depth, gold, potions: potionsOf(hero), keys, ...details };
}

function parsedOrText(text: string): unknown {
  try {
    return JSON.parse(text);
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
    const [run, otherRun] = await Promise.all(
      live.map(({ runId }) => this.runs.view(actor, runId).then(exportRun, unlessRefused)),
    );
    return {
      characters: characters.map((character) => ({
        id: character.id,
        ...sheetOf(character),
        hp: maxHpAt(character.level),
        heirloom: character.heirloom,
      })),
      run: run ?? null,
      otherRun: otherRun ?? null,
      player,
      draft: draft && { updatedAt: draft.updatedAt, data: parsedOrText(draft.data) },
      results: results.map((result) => ({ ...result, summary: readSummary(result.summary) })),
      standings: standings.map((standing) => ({ ...standing, summary: readSummary(standing.summary) })),
      ...rest,
    };
  }

  /** Friends' runs go on: the person's hero leaves them, and its name is blanked in saves and logs. */
  erase(actor: Actor): Promise<void> {
    const { store } = this.services;
    return retrying(async () => {
      const live = membershipIn(await profileOf(store, actor.id), "adventure");
      const unreadable = live && !(await this.#leave(actor, live.runId)) ? live.runId : null;
      const { memberships } = await store.personalData(actor.id);
      // Erased while still in a party, they would leave it a hero that nobody plays.
      if (memberships.some(({ slot, runId }) => slot === "adventure" && runId !== unreadable)) throw new Conflict();
      const blanking: Write[] = [];
      for (const membership of memberships) blanking.push(...(await this.#blank(membership)));
      await store.commit([...blanking, { op: "erasePlayer", id: actor.id }]);
      for (const { runId } of memberships) this.shelf.forget(runId);
    });
  }

  /** False if the save can't be read. After any other refusal the caller finds them still in the run, or not. */
  async #leave(actor: Actor, runId: string): Promise<boolean> {
    try {
      await this.turns.play(actor, { requestId: newId(), runId, revision: null, order: { verb: "quit" } });
      return true;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      return error.reason.why !== "unreadable";
    }
  }

  async #blank({ runId: id, seat }: MembershipRecord): Promise<Write[]> {
    const record = await this.services.store.run(id);
    const history = record && record.members.length > 1 && (await this.services.store.history(id));
    if (!record || !history) return [];
    const joins = (history.turns ?? []).filter(({ command }) => command.includes('"sheet"'));
    const turns = joins.map((turn) => ({ ...turn, command: withoutName(turn.command, seat) }));
    const [snapshot = "", opening = ""] = [record.snapshot, history.opening].map((text) => withoutName(text, seat));
    return [{ op: "rewriteRun", id, version: record.version, snapshot, opening, turns }];
  }
}
