import { cleanName } from "../content/reader/decode.js";
import { DUNGEON_LIMITS } from "../content/reader/limits.js";
import { readDungeon } from "../content/reader/read-dungeon.js";
import { writeDungeon } from "../content/reader/write-dungeon.js";
import type { Dungeon } from "../engine/dungeon.js";
import { termsOf } from "./modes.js";
import { refuse } from "./refused.js";
import type { Runs } from "./runs.js";
import { type Actor, freePlace, managedServerOf, newId, retrying, type Services, serverOf } from "./services.js";
import type { DungeonListing, DungeonRecord, Write } from "./store.js";
import type { PlayerRun } from "./turns.js";

/** `source` is the file, as `/dungeon download` gives it. */
export interface ServerDungeon extends DungeonRecord {
  dungeon: Dungeon;
}

/** What to call a dungeon that has no name. */
export interface Fallback {
  fileName: string | undefined;
  /** Numbered if need be. */
  unnamed: string;
}

function read(input: Uint8Array | string): Dungeon {
  const result = readDungeon(input);
  return "dungeon" in result ? result.dungeon : refuse({ why: "bad-dungeon", problems: result.problems });
}

/** The dungeons that servers write for themselves. */
export class Dungeons {
  constructor(
    private readonly services: Services,
    private readonly runs: Runs,
  ) {}

  async list(actor: Actor): Promise<DungeonListing[]> {
    return this.services.store.dungeons(serverOf(actor));
  }

  async find(actor: Actor, id: string): Promise<ServerDungeon> {
    const record = await this.#record(serverOf(actor), id);
    return { ...record, dungeon: read(record.source) };
  }

  /** Refuses someone who may not change dungeons, before anything is downloaded or typed. */
  permitChanges(actor: Actor): void {
    managedServerOf(actor);
  }

  /** The name is the one given, else its title, else `fallback`. A dungeon of that name is replaced, and its file returned. */
  upload(
    actor: Actor,
    input: Uint8Array | string,
    given: string | undefined,
    fallback: Fallback,
  ): Promise<ServerDungeon & { replaced: string | null }> {
    const guildId = managedServerOf(actor);
    const { store } = this.services;
    const { perServer, nameLength } = DUNGEON_LIMITS;
    const parsed = read(input);
    if (parsed.floors.length === 0) refuse({ why: "no-floors" });
    const fileName = cleanName([...(fallback.fileName ?? "")].slice(0, nameLength).join(""));
    const chosen = given === undefined ? (parsed.name ?? (fileName || null)) : cleanName(given);
    if (chosen !== null && (!chosen || [...chosen].length > nameLength)) refuse({ why: "dungeon-name" });

    return retrying(async () => {
      const records = await store.dungeons(guildId);
      const name = chosen ?? (await this.#spareName(fallback.unnamed, parsed, records));
      const dungeon = { ...parsed, name };
      const source = writeDungeon(dungeon);
      const old = await this.#holderOf(name, records);
      // The same file again keeps its leaderboard.
      if (old?.source === source) return { ...old, dungeon, replaced: null };
      const place =
        old?.place ?? freePlace(records, perServer) ?? refuse({ why: "too-many-dungeons", most: perServer });
      const size = { floors: dungeon.floors.length, enemies: dungeon.enemies.length };
      const record = { id: newId(), guildId, place, name, nameKey: name.toLowerCase(), source, ...size };
      const clearing: Write[] = old ? [{ op: "deleteDungeon", guildId, id: old.id }] : [];
      await store.commit([...clearing, { op: "addDungeon", dungeon: record }]);
      return { ...record, dungeon, replaced: old?.source ?? null };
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

  /** The run carries its own copy, so it outlives the dungeon's replacement or removal. */
  async play(actor: Actor, id: string): Promise<PlayerRun> {
    const { dungeon } = await this.find(actor, id);
    const playerRun = await this.runs.start(actor, { mode: { kind: "custom", id, dungeon } });
    return termsOf(playerRun.run).dungeon?.id === id ? playerRun : refuse({ why: "in-a-run" });
  }

  async #record(guildId: string, id: string): Promise<DungeonRecord> {
    return (await this.services.store.dungeon(guildId, id)) ?? refuse({ why: "dungeon-gone" });
  }

  async #holderOf(name: string, listings: readonly DungeonListing[]): Promise<DungeonRecord | null> {
    const holder = listings.find(({ nameKey }) => nameKey === name.toLowerCase());
    return holder ? this.services.store.dungeon(holder.guildId, holder.id) : null;
  }

  /** Nobody chose this name, so it mustn't replace a different dungeon. */
  async #spareName(unnamed: string, dungeon: Dungeon, listings: readonly DungeonListing[]): Promise<string> {
    for (let number = 1; ; number++) {
      const name = number === 1 ? unnamed : `${unnamed} ${number}`;
      const holder = await this.#holderOf(name, listings);
      if (!holder || holder.source === writeDungeon({ ...dungeon, name })) return name;
    }
  }
}
