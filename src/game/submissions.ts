import { type DungeonFile, readOrRefuse } from "./dungeon-files.js";
import { refuse } from "./refused.js";
import type { OwnSubmission } from "./server-store.js";
import { type Actor, freePlace, newId, retrying, type Services, serverOf } from "./services.js";
import type { SubmissionListing, SubmissionRecord, Write } from "./store.js";

export const MAX_SUBMISSIONS = 10;
/** A manager's upload waits here while they are asked about replacing a dungeon, so members can't fill every place. */
const MANAGERS_PLACES = 5;

export type Submission = SubmissionRecord & DungeonFile;

function maySee(actor: Actor, { authorId }: SubmissionListing): boolean {
  return actor.manager || authorId === actor.id;
}

/** A submission stays, with its verdict, for its author to see. One's own decision needs no telling. */
export function closing(
  actor: Actor,
  { guildId, id, authorId }: SubmissionListing,
  verdict: "approved" | "declined",
): Write {
  return authorId === actor.id
    ? { op: "deleteSubmission", guildId, id }
    : { op: "judgeSubmission", guildId, id, verdict };
}

/** The dungeons that wait for a manager's word: one for each person, seen by them and by managers alone. */
export class Submissions {
  constructor(private readonly services: Services) {}

  async list(actor: Actor): Promise<SubmissionListing[]> {
    return (await this.services.store.submissions(serverOf(actor))).filter((each) => maySee(actor, each));
  }

  /** The actor's own, once a manager has approved or declined it. */
  async judged(actor: Actor): Promise<OwnSubmission | null> {
    const own = await this.services.store.submissionBy(serverOf(actor), actor.id);
    return own?.verdict ? own : null;
  }

  async find(actor: Actor, id: string): Promise<Submission> {
    const record = await this.#record(actor, id);
    return { ...record, dungeon: readOrRefuse(record.source, this.services.content).dungeon };
  }

  /** It takes the place of the author's earlier one under a new id, so that nobody approves what they haven't seen. */
  add(actor: Actor, { dungeon, ...file }: DungeonFile): Promise<{ submission: Submission; displaced: string | null }> {
    const guildId = serverOf(actor);
    const { store, now } = this.services;
    return retrying(async () => {
      const waiting = await store.submissions(guildId);
      const own = await store.submissionBy(guildId, actor.id);
      const most = MAX_SUBMISSIONS + (actor.manager ? MANAGERS_PLACES : 0);
      const place = own?.place ?? freePlace(waiting, most) ?? refuse({ why: "queue-full", most });
      const submission = { ...file, id: newId(), guildId, place, authorId: actor.id, submittedAt: now() };
      const clearing: Write[] = own ? [{ op: "deleteSubmission", guildId, id: own.id }] : [];
      await store.commit([
        { op: "savePlayer", id: actor.id, changes: {} },
        ...clearing,
        { op: "addSubmission", submission },
      ]);
      const displaced = own && !own.verdict && own.source !== file.source ? own.source : null;
      return { submission: { ...submission, dungeon }, displaced };
    });
  }

  /** A manager declines it, or its author withdraws it. */
  remove(actor: Actor, id: string): Promise<SubmissionRecord> {
    return retrying(async () => {
      const record = await this.#record(actor, id);
      await this.services.store.commit([closing(actor, record, "declined")]);
      return record;
    });
  }

  async #record(actor: Actor, id: string): Promise<SubmissionRecord> {
    const record = await this.services.store.submission(serverOf(actor), id);
    return record && maySee(actor, record) ? record : refuse({ why: "submission-gone" });
  }
}
