import { rulesOf } from "../engine/modes.js";
import { type Opening, startRun } from "../engine/start.js";
import type { Mode } from "../engine/state.js";
import { broughtBy } from "./career.js";
import { termsOf } from "./modes.js";
import { Refused, refuse, unlessRefused } from "./refused.js";
import { readyCharacter, sheetOf, takeHeirloom } from "./roster.js";
import type { RunShelf } from "./run-shelf.js";
import { type Actor, newId, newSeed, profileOf, retrying, type Services } from "./services.js";
import type { MembershipRecord, Profile, Slot, Write } from "./store.js";
import { type PlayerRun, playerRunIn } from "./turns.js";

export function membershipIn({ memberships }: Profile, slot: Slot): MembershipRecord | undefined {
  return memberships.find((membership) => membership.slot === slot);
}

/** Finding a person's runs, and beginning new ones. */
export class Runs {
  constructor(
    private readonly services: Services,
    private readonly shelf: RunShelf,
  ) {}

  async view(actor: Actor, runId: string): Promise<PlayerRun> {
    return playerRunIn(await this.shelf.load(runId), actor);
  }

  /** The live run played last, if there is one. A request that has just ended a run still means that run. */
  async current(actor: Actor, requestId?: string): Promise<PlayerRun | null> {
    const profile = await profileOf(this.services.store, actor.id);
    const last = membershipIn(profile, profile.lastSlot);
    const ended = !last && requestId && (await this.#endedBy(actor, requestId));
    if (ended) return ended;
    const membership = last ?? profile.memberships[0];
    return membership ? this.view(actor, membership.runId) : null;
  }

  async #endedBy(actor: Actor, requestId: string): Promise<PlayerRun | null> {
    const [latest] = await this.services.store.results(actor.id, 1);
    const saved = latest && (await this.shelf.load(latest.runId).catch(unlessRefused));
    return saved?.requests.includes(requestId) ? playerRunIn(saved, actor, true) : null;
  }

  /** The live run in a slot, which slash commands mean from now on. */
  async resume(actor: Actor, profile: Profile, slot: Slot): Promise<PlayerRun | null> {
    const membership = membershipIn(profile, slot);
    if (!membership) return null;
    if (profile.lastSlot !== slot)
      await this.services.store.commit([{ op: "savePlayer", id: actor.id, changes: { lastSlot: slot } }]);
    return this.view(actor, membership.runId);
  }

  /** Starts an adventure with the active character, making one if need be. With one under way, that is returned instead. */
  start(
    actor: Actor,
    { tier = 1, mode = { kind: "campaign" } }: { tier?: number; mode?: Mode } = {},
  ): Promise<PlayerRun> {
    return retrying(async () => {
      const profile = await profileOf(this.services.store, actor.id);
      const { live, writes: clearing } = await this.occupant(actor, profile, "adventure");
      if (live) return live;
      if (!Number.isInteger(tier) || tier < 1 || tier > profile.tier) refuse({ why: "tier-locked" });
      const { character, writes } = readyCharacter(profile, actor, this.services.content);
      const heirloom = rulesOf(mode).heirlooms ? character.heirloom : null;
      const brought = broughtBy(profile, mode, character.role, this.services.content);
      const opening = { seed: newSeed(), sheet: sheetOf(character), tier, mode, heirloom, ...brought };
      return this.open(actor, profile, opening, character.id, [
        ...clearing,
        ...writes,
        ...(heirloom ? takeHeirloom(character) : []),
      ]);
    });
  }

  /** What holds a slot: a live run, or a save that can't be read, with the writes that set it aside unharmed. */
  async occupant(actor: Actor, profile: Profile, slot: Slot): Promise<{ live: PlayerRun | null; writes: Write[] }> {
    try {
      return { live: await this.resume(actor, profile, slot), writes: [] };
    } catch (error) {
      const id = membershipIn(profile, slot)?.runId;
      if (!id || !(error instanceof Refused) || error.refusal.why !== "unreadable") throw error;
      return { live: null, writes: [{ op: "endRun", id, status: "unreadable", at: this.services.now() }] };
    }
  }

  /** Nothing is read after the commit, so a run that was saved is never reported as lost. */
  async open(
    actor: Actor,
    profile: Profile,
    opening: Opening,
    characterId: string | null,
    before: Write[],
  ): Promise<PlayerRun> {
    const { store, content } = this.services;
    const [id, at] = [newId(), this.services.now()];
    const run = startRun(opening, content, at);
    const { slot } = termsOf(run);
    const membership = { runId: id, playerId: actor.id, seat: 0, characterId, slot };
    const changes = { lastSlot: slot, screen: "" };
    // Someone who plays again has their row already, and as it should be.
    const settled = profile.characters.length > 0 && profile.lastSlot === slot && profile.screen === "";
    const saving: Write[] = settled ? [] : [{ op: "savePlayer", id: actor.id, changes }];
    await store.commit([
      ...saving,
      ...before,
      { op: "startRun", id, snapshot: JSON.stringify(run), guildId: actor.guildId, at },
      { op: "saveMembership", membership },
    ]);
    const player = { ...profile, ...changes };
    const saved = { id, version: 0, requests: [], guildId: actor.guildId, members: [{ player, ...membership }], run };
    this.shelf.remember(saved);
    return playerRunIn(saved, actor);
  }
}
