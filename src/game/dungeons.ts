import { exampleSource } from "../content/atlas.js";
import { DUNGEON_LIMITS } from "../content/reader/limits.js";
import type { Unused } from "../content/reader/problem.js";
import { writeDungeon } from "../content/reader/write-dungeon.js";
import type { Dungeon } from "../engine/dungeon.js";
import { nameKey, sameName } from "../engine/names.js";
import { type DungeonFile, fileOf, playsAlike, readOrRefuse, readUpload, type Upload } from "./dungeon-files.js";
import { termsOf } from "./modes.js";
import { refuse, unlessRefused } from "./refused.js";
import type { Runs } from "./runs.js";
import { type Actor, freePlace, managedServerOf, newId, retrying, type Services, serverOf } from "./services.js";
import type { DungeonListing, DungeonRecord, Write } from "./store.js";
import { closing, type Submission, Submissions } from "./submissions.js";
import type { PlayerRun } from "./turns.js";

/** The id of the dungeon that comes with the game. No stored one has an id so short. */
export const EXAMPLE = "example";

export type ServerDungeon = DungeonRecord & DungeonFile;

/** The dungeon that another of the same name would replace. */
export interface Rival extends DungeonRecord {
  /** Only words and pictures differ, so its leaderboard would stay. */
  playsAlike: boolean;
}

export interface Stored {
  stored: ServerDungeon;
  rival: Rival | null;
  unused: Unused[];
}

export interface Waiting {
  submission: Submission;
  rival: Rival | null;
  unused: Unused[];
  /** The file that the same person had waiting before. */
  displaced: string | null;
}

/** The dungeons that servers write for themselves. */
export class Dungeons {
  readonly submissions: Submissions;

  constructor(
    private readonly services: Services,
    private readonly runs: Runs,
  ) {
    this.submissions = new Submissions(services);
  }

  async list(actor: Actor): Promise<DungeonListing[]> {
    return this.services.store.dungeons(serverOf(actor));
  }

  async find(actor: Actor, id: string): Promise<ServerDungeon> {
    const record = await this.#record(serverOf(actor), id);
    return { ...record, dungeon: this.#read(record.source) };
  }

  /** Its source is the file as it was written, with its notes. */
  example(): DungeonFile {
    const source = exampleSource();
    const dungeon = this.#read(source);
    return {
      name: dungeon.name ?? "",
      source,
      floors: dungeon.floors.length,
      enemies: dungeon.enemies.length,
      dungeon,
    };
  }

  /** Refuses someone who may not change dungeons, before anything is downloaded or typed. */
  permitChanges(actor: Actor): void {
    managedServerOf(actor);
  }

  /** Stores a manager's dungeon at once, unless that would cost a leaderboard: then it waits for their word. */
  upload(actor: Actor, upload: Upload): Promise<Stored | Waiting> {
    const guildId = managedServerOf(actor);
    const { dungeon, unused } = readUpload(upload, this.services.content);
    return retrying(async () => {
      const listings = await this.services.store.dungeons(guildId);
      const file = await this.#named(dungeon, upload.unnamed, listings);
      const rival = await this.#rivalOf(file, listings);
      if (rival && !rival.playsAlike) return { ...(await this.submissions.add(actor, file)), rival, unused };
      return { stored: await this.#store(guildId, file, rival, listings, []), rival, unused };
    });
  }

  async submit(actor: Actor, upload: Upload): Promise<Waiting> {
    const listings = await this.list(actor);
    const { dungeon, unused } = readUpload(upload, this.services.content);
    const file = await this.#named(dungeon, upload.unnamed, listings);
    const rival = await this.#rivalOf(file, listings);
    return { ...(await this.submissions.add(actor, file)), rival, unused };
  }

  async review(actor: Actor, id: string): Promise<Waiting> {
    const submission = await this.submissions.find(actor, id);
    return { submission, rival: await this.#rivalOf(submission, await this.list(actor)), unused: [], displaced: null };
  }

  /** `replacing` is the dungeon that the manager was told would go. If another would, they are asked again. */
  approve(actor: Actor, id: string, replacing: string | undefined): Promise<Stored | Waiting> {
    const guildId = managedServerOf(actor);
    return retrying(async () => {
      const waiting = await this.review(actor, id);
      const { submission, rival } = waiting;
      if (rival && rival.id !== replacing) return waiting;
      const leaving = closing(actor, submission, "approved");
      return {
        stored: await this.#store(guildId, submission, rival, await this.list(actor), [leaving]),
        rival,
        unused: [],
      };
    });
  }

  remove(actor: Actor, id: string): Promise<DungeonListing> {
    const guildId = managedServerOf(actor);
    return retrying(async () => {
      const removed = await this.#record(guildId, id);
      await this.services.store.commit([{ op: "deleteDungeon", guildId, id }]);
      return removed;
    });
  }

  /**
   * The example and a submission are played as trials: alone, in private and for no leaderboard. The run carries its
   * own copy, so it outlives the dungeon's replacement or removal.
   */
  async play(actor: Actor, id: string): Promise<PlayerRun> {
    const trial = id === EXAMPLE ? this.example() : await this.submissions.find(actor, id).catch(unlessRefused);
    const { dungeon } = trial ?? (await this.find(actor, id));
    const playerRun = await this.runs.start(actor, {
      mode: { kind: "custom", id, dungeon, ...(trial && { trial: true }) },
    });
    return termsOf(playerRun.run).dungeon?.id === id ? playerRun : refuse({ why: "in-a-run" });
  }

  async #store(
    guildId: string,
    { name, source, floors, enemies, dungeon }: DungeonFile,
    rival: Rival | null,
    listings: readonly DungeonListing[],
    before: Write[],
  ): Promise<ServerDungeon> {
    const { store } = this.services;
    if (rival?.playsAlike) {
      await store.commit([...before, { op: "reviseDungeon", guildId, id: rival.id, name, source }]);
      return { ...rival, name, source, dungeon };
    }
    const most = DUNGEON_LIMITS.perServer;
    const place = rival?.place ?? freePlace(listings, most) ?? refuse({ why: "too-many-dungeons", most });
    const record = {
      id: newId(),
      guildId,
      place,
      name,
      nameKey: rival?.nameKey ?? nameKey(name),
      source,
      floors,
      enemies,
    };
    const clearing: Write[] = rival ? [{ op: "deleteDungeon", guildId, id: rival.id }] : [];
    await store.commit([...before, ...clearing, { op: "addDungeon", dungeon: record }]);
    return { ...record, dungeon };
  }

  #read(source: string): Dungeon {
    return readOrRefuse(source, this.services.content).dungeon;
  }

  async #record(guildId: string, id: string): Promise<DungeonRecord> {
    return (await this.services.store.dungeon(guildId, id)) ?? refuse({ why: "dungeon-gone" });
  }

  /** Goes by names and not by stored keys, as the oldest keys were made by a narrower rule. */
  async #rivalOf({ name, dungeon }: DungeonFile, listings: readonly DungeonListing[]): Promise<Rival | null> {
    const { store, content } = this.services;
    const listing = listings.find((each) => each.name === name) ?? listings.find((each) => sameName(each.name, name));
    const record = listing && (await store.dungeon(listing.guildId, listing.id));
    return record ? { ...record, playsAlike: playsAlike(this.#read(record.source), dungeon, content) } : null;
  }

  /** A name that nobody chose is numbered, so that it replaces no other dungeon. */
  async #named(dungeon: Dungeon, unnamed: string, listings: readonly DungeonListing[]): Promise<DungeonFile> {
    const { store, content } = this.services;
    if (dungeon.name !== null) return fileOf(dungeon, dungeon.name, content);
    for (let number = 1; ; number++) {
      const name = number === 1 ? unnamed : `${unnamed} ${number}`;
      const listing = listings.find((each) => sameName(each.name, name));
      const holder = listing && (await store.dungeon(listing.guildId, listing.id));
      if (!holder || holder.source === writeDungeon({ ...dungeon, name })) return fileOf(dungeon, name, content);
    }
  }
}
