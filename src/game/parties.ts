import { compact, uniq } from "es-toolkit";
import { rulesOf } from "../engine/modes.js";
import { orThrow } from "../engine/or-throw.js";
import { MAX_PARTY, nextSeat, partySize } from "../engine/party.js";
import { Refused, refuse, unlessRefused } from "./refused.js";
import { readyCharacter, sheetOf, takeHeirloom } from "./roster.js";
import type { RunShelf, SavedRun } from "./run-shelf.js";
import { membershipIn } from "./runs.js";
import { type Actor, newId, profileOf, retrying, type Services, serverOf } from "./services.js";
import type { InvitationRecord, MembershipRecord, Profile, Write } from "./store.js";
import { type Outcome, playerRunIn, type Turns, unchanged } from "./turns.js";

export const INVITATION_MS = 3_600_000;
const INVITATIONS_LISTED = 5;
/** A party has three free places at most, so no more of its requests than that are posted at a time. */
const REQUESTS_POSTED = 3;

export interface Invitation extends InvitationRecord {
  /** The party's leader, or the first after them who isn't on autopilot. */
  leader: { playerId: string; name: string; role: string };
  depth: number;
}

export interface Offer extends Invitation {
  /**
   * `repeated`: the same one was already waiting. `mutual`: this is the other side's, so both have agreed.
   * `queued`: it is new, but behind too many others to be posted.
   */
  standing: "new" | "repeated" | "mutual" | "queued";
}

/** Joining needs a press from both sides: an invitation and its guest, or a request and a member. */
export class Parties {
  constructor(
    private readonly services: Services,
    private readonly shelf: RunShelf,
    private readonly turns: Turns,
  ) {}

  async invite(actor: Actor, guest: { userId: string; bot: boolean }, requestId: string): Promise<Offer> {
    const { store } = this.services;
    serverOf(actor);
    if (guest.userId === actor.id) refuse({ why: "invite-self" });
    if (guest.bot) refuse({ why: "invite-bot" });
    const host = await profileOf(store, actor.id);
    const { runId } =
      membershipIn(host, "adventure") ?? refuse({ why: membershipIn(host, "daily") ? "solo-only" : "no-run" });
    return this.#inTurn(runId, async (saved) => {
      if (membershipIn(await profileOf(store, guest.userId), "adventure")) refuse({ why: "guest-in-a-run" });
      await this.#refuseBanned(actor, saved, guest.userId);
      return this.#offer(saved, { id: requestId, guestId: guest.userId, kind: "invite" }, []);
    });
  }

  ask(actor: Actor, runId: string, requestId: string): Promise<Offer> {
    return this.#inTurn(runId, async (saved) => {
      const profile = await profileOf(this.services.store, actor.id);
      const own = membershipIn(profile, "adventure");
      if (own) refuse({ why: own.runId === runId ? "already-joined" : "in-a-run" });
      await this.#refuseBanned(actor, saved, actor.id);
      // Their character is made now, while we know their name.
      const { writes } = readyCharacter(profile, actor, this.services.content);
      return this.#offer(saved, { id: requestId, guestId: actor.id, kind: "request" }, writes);
    });
  }

  /** The oldest of those that the actor can answer. */
  async pending(actor: Actor): Promise<Invitation[]> {
    const { store, now } = this.services;
    const runId = membershipIn(await profileOf(store, actor.id), "adventure")?.runId ?? null;
    const answerable = (await store.invitations(actor.id, runId)).filter(
      ({ kind, guestId, expiresAt }) => (kind === "invite") === (guestId === actor.id) && expiresAt > now(),
    );
    const invitations: Invitation[] = [];
    for (const record of answerable.slice(0, INVITATIONS_LISTED)) {
      const saved = await this.shelf.load(record.runId).catch(unlessRefused);
      if (saved) invitations.push(described(record, saved));
    }
    return invitations;
  }

  async accept(actor: Actor, invitationId: string, requestId: string): Promise<Outcome> {
    try {
      return await this.#inTurn((await this.#find(invitationId)).runId, async (saved) => {
        const invitation = await this.#find(invitationId);
        if (!this.#isAsked(actor, invitation, saved)) refuse({ why: "invitation-foreign" });
        const guest = await profileOf(this.services.store, invitation.guestId);
        if (membershipIn(guest, "adventure")) refuse({ why: guest.id === actor.id ? "in-a-run" : "guest-in-a-run" });
        await this.#refuseBanned(actor, saved, guest.id);
        return this.#join(saved, actor, guest, invitation, requestId);
      });
    } catch (error) {
      // If another process got this very request, the invitation is gone because it worked.
      const repeated = error instanceof Refused && (await this.#outcomeOf(actor, requestId).catch(unlessRefused));
      if (repeated) return repeated;
      throw error;
    }
  }

  /** Either side may call it off. */
  decline(actor: Actor, invitationId: string): Promise<void> {
    return retrying(async () => {
      const invitation = await this.#find(invitationId);
      const saved = await this.shelf.load(invitation.runId);
      if (invitation.guestId !== actor.id && !isMember(saved, actor)) refuse({ why: "invitation-foreign" });
      await this.services.store.commit([{ op: "deleteInvitation", id: invitationId }]);
    });
  }

  /** Seats a friend from the actor's last party in their new run. Nobody asked them, so their heirloom stays at home. */
  bringAlong(actor: Actor, runId: string, friendId: string): Promise<Outcome | null> {
    return this.#inTurn(runId, async (saved) => {
      const friend = await profileOf(this.services.store, friendId);
      if (friend.characters.length === 0 || membershipIn(friend, "adventure")) return null;
      await this.#refuseBanned(actor, saved, friendId);
      return this.#join(saved, actor, friend, null, newId());
    }).catch(unlessRefused);
  }

  /** A run ranks where it began, so a ban there counts too. */
  async #refuseBanned(actor: Actor, saved: SavedRun, guestId: string): Promise<void> {
    for (const guildId of compact(uniq([actor.guildId, saved.guildId]))) {
      const sanctions = await this.services.store.sanctions(guildId);
      if (sanctions.some(({ playerId, banned }) => playerId === guestId && banned))
        refuse({ why: guestId === actor.id ? "banned-there" : "guest-banned" });
    }
  }

  #inTurn<T>(runId: string, decide: (saved: SavedRun) => Promise<T>): Promise<T> {
    return this.shelf.inTurn(runId, () => retrying(async () => decide(await this.shelf.load(runId))));
  }

  async #outcomeOf(actor: Actor, requestId: string): Promise<Outcome | null> {
    const own = membershipIn(await profileOf(this.services.store, actor.id), "adventure");
    const saved = own && (await this.shelf.load(own.runId));
    if (!saved?.requests.includes(requestId)) return null;
    return unchanged(playerRunIn(saved, actor), "repeated");
  }

  async #join(
    saved: SavedRun,
    actor: Actor,
    guest: Profile,
    invitation: InvitationRecord | null,
    requestId: string,
  ): Promise<Outcome> {
    const { run } = saved;
    const { content } = this.services;
    const name = guest.id === actor.id ? actor.name : actor.spareName;
    const { character, writes } = readyCharacter(guest, { ...actor, name }, content);
    const before = saved.members.find(({ playerId }) => playerId === guest.id);
    // Nothing is left to say who an erased member was. So the next newcomer takes their place, and gets no second kit.
    const vacant = before
      ? undefined
      : run.away.find(({ seat }) => saved.members.every((member) => member.seat !== seat));
    const seat = (before ?? vacant)?.seat ?? nextSeat(run);
    const heirloom = invitation && !before && !vacant && rulesOf(run.mode).heirlooms ? character.heirloom : null;
    // One who comes back plays the hero that they left. If their character has moved on since, that hero's levels aren't its own.
    const left = run.away.find((hero) => hero.seat === seat);
    const same = guest.characters.find(({ id, level }) => id === before?.characterId && level === left?.sheet.level);
    const characterId = before ? (same?.id ?? null) : character.id;
    const membership: MembershipRecord = { runId: saved.id, playerId: guest.id, seat, characterId, slot: "adventure" };
    const changes = { lastSlot: "adventure", screen: "" } as const;
    // The guest is a member for this turn already, so that they share in what it earns.
    const members = [
      ...saved.members.filter((member) => member !== before),
      { ...membership, player: { ...guest, ...changes } },
    ];
    const taken = await this.turns.commit(
      { ...saved, members },
      actor,
      seat,
      { requestId, order: { verb: "join", sheet: sheetOf(character), heirloom, ...(vacant && { successor: true }) } },
      [
        ...(invitation ? [{ op: "deleteInvitation", id: invitation.id } as const] : []),
        { op: "savePlayer", id: guest.id, changes },
        ...writes,
        ...(heirloom ? takeHeirloom(character) : []),
        { op: "saveMembership", membership },
      ],
    );
    return { ...playerRunIn({ ...saved, members }, actor), ...taken, result: "taken" };
  }

  /** An offer takes its request's id, so that two processes given one request make and show the same one. */
  async #offer(
    saved: SavedRun,
    wanted: Pick<InvitationRecord, "id" | "guestId" | "kind">,
    before: Write[],
  ): Promise<Offer> {
    const { store, now } = this.services;
    const { id: runId, run } = saved;
    if (run.ending) refuse({ why: "run-over" });
    if (rulesOf(run.mode).solo) refuse({ why: "solo-only" });
    if (partySize(run) >= MAX_PARTY) refuse({ why: "party-full" });
    const open = (await store.invitations(wanted.guestId, runId)).filter(
      (entry) => entry.runId === runId && entry.expiresAt > now(),
    );
    const waiting = open.find(({ guestId }) => guestId === wanted.guestId);
    if (waiting && waiting.id !== wanted.id)
      return { ...described(waiting, saved), standing: waiting.kind === wanted.kind ? "repeated" : "mutual" };
    const invitation = { ...wanted, runId, expiresAt: now() + INVITATION_MS };
    if (!waiting) await store.commit([...before, { op: "saveInvitation", invitation }]);
    const ahead = open.filter((entry) => entry !== waiting && entry.kind === "request").length;
    const queued = wanted.kind === "request" && ahead >= REQUESTS_POSTED;
    return { ...described(invitation, saved), standing: queued ? "queued" : "new" };
  }

  async #find(id: string): Promise<InvitationRecord> {
    const invitation = await this.services.store.invitation(id);
    return invitation && invitation.expiresAt > this.services.now() ? invitation : refuse({ why: "invitation-stale" });
  }

  #isAsked(actor: Actor, { kind, guestId }: InvitationRecord, saved: SavedRun): boolean {
    return kind === "invite" ? guestId === actor.id : isMember(saved, actor);
  }
}

function described(record: InvitationRecord, { run, members }: SavedRun): Invitation {
  const { seat, sheet } = orThrow(
    run.heroes.find(({ autopilot }) => !autopilot),
    "hero",
  );
  const playerId = members.find((member) => member.seat === seat)?.playerId ?? "";
  return { ...record, leader: { playerId, name: sheet.name, role: sheet.role }, depth: run.depth };
}

function isMember({ members }: SavedRun, actor: Actor): boolean {
  return members.some(({ playerId, slot }) => playerId === actor.id && slot);
}
