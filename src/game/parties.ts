import { MAX_PARTY, nextSeat, partySize } from "../engine/party.js";
import { refuse } from "./refused.js";
import { readyCharacter, sheetOf, takeHeirloom } from "./roster.js";
import type { RunShelf, SavedRun } from "./run-shelf.js";
import { membershipIn } from "./runs.js";
import { type Actor, newId, profileOf, retrying, type Services, serverOf } from "./services.js";
import type { InvitationRecord, Profile, Write } from "./store.js";
import { type Outcome, seatedIn, type Turns } from "./turns.js";

export const INVITATION_MS = 3_600_000;

export interface Invitation extends InvitationRecord {
  /** The name of the party's leader, as a hero. */
  leader: string;
  depth: number;
  /** False if the same one was already waiting. */
  isNew: boolean;
}

/** Joining needs a press from both sides: an invitation and its guest, or a request and a member. */
export class Parties {
  constructor(
    private readonly services: Services,
    private readonly shelf: RunShelf,
    private readonly turns: Turns,
  ) {}

  async invite(actor: Actor, guest: { userId: string; bot: boolean }): Promise<Invitation> {
    const { store } = this.services;
    serverOf(actor);
    if (guest.userId === actor.id) refuse({ why: "invite-self" });
    if (guest.bot) refuse({ why: "invite-bot" });
    const own = membershipIn(await profileOf(store, actor.id), "adventure") ?? refuse({ why: "no-run" });
    const saved = await this.shelf.load(own.runId);
    const profile = await profileOf(store, guest.userId);
    if (membershipIn(profile, "adventure")) refuse({ why: "guest-in-a-run" });
    return this.#offer(saved, guest.userId, "invite", []);
  }

  ask(actor: Actor, runId: string): Promise<Invitation> {
    return retrying(async () => {
      const saved = await this.shelf.load(runId);
      const profile = await profileOf(this.services.store, actor.id);
      const own = membershipIn(profile, "adventure");
      if (own) refuse({ why: own.runId === runId ? "already-joined" : "in-a-run" });
      // Their character is made now, while we know their name.
      return this.#offer(saved, actor.id, "request", readyCharacter(profile, actor, this.services.content).writes);
    });
  }

  /** Those that the actor can answer. */
  async pending(actor: Actor, runId: string | null): Promise<InvitationRecord[]> {
    const { store, now } = this.services;
    const mine = ({ kind, guestId }: InvitationRecord): boolean => (kind === "invite") === (guestId === actor.id);
    return (await store.invitations(actor.id, runId)).filter(
      (invitation) => mine(invitation) && invitation.expiresAt > now(),
    );
  }

  async accept(actor: Actor, invitationId: string, requestId: string): Promise<Outcome> {
    const { runId } = await this.#find(invitationId);
    return this.shelf.inTurn(runId, () =>
      retrying(async () => {
        const invitation = await this.#find(invitationId);
        const saved = await this.shelf.load(runId);
        if (!this.#isAsked(actor, invitation, saved)) refuse({ why: "invitation-foreign" });
        const guest = await profileOf(this.services.store, invitation.guestId);
        if (membershipIn(guest, "adventure")) refuse({ why: guest.id === actor.id ? "in-a-run" : "guest-in-a-run" });
        const { earned, events } = await this.#join(saved, actor, guest, invitation, requestId);
        return { ...seatedIn(await this.shelf.load(runId), actor), result: "taken", earned, events };
      }),
    );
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

  #join(
    saved: SavedRun,
    actor: Actor,
    guest: Profile,
    invitation: InvitationRecord,
    requestId: string,
  ): ReturnType<Turns["commit"]> {
    const { run } = saved;
    const { content } = this.services;
    const name = guest.id === actor.id ? actor.name : content.unnamedHero;
    const { character, writes } = readyCharacter(guest, { name }, content);
    const before = saved.members.find(({ playerId }) => playerId === guest.id);
    const seat = before?.seat ?? nextSeat(run);
    const heirloom = before || run.mode.kind !== "campaign" ? null : character.heirloom;
    // One who comes back plays the hero that they left. If their character has moved on since, that hero's levels aren't its own.
    const left = run.away.find((hero) => hero.seat === seat);
    const same = guest.characters.find(({ id, level }) => id === before?.characterId && level === left?.sheet.level);
    const characterId = before ? (same?.id ?? null) : character.id;
    return this.turns.commit(
      saved,
      actor,
      seat,
      { requestId, order: { verb: "join", sheet: sheetOf(character), heirloom } },
      [
        { op: "deleteInvitation", id: invitation.id },
        { op: "savePlayer", id: guest.id, changes: { lastSlot: "adventure", screen: "" } },
        ...writes,
        ...(heirloom ? takeHeirloom(character) : []),
        {
          op: "saveMembership",
          membership: { runId: saved.id, playerId: guest.id, seat, characterId, slot: "adventure" },
        },
      ],
    );
  }

  async #offer(
    { id: runId, run }: SavedRun,
    guestId: string,
    kind: InvitationRecord["kind"],
    before: Write[],
  ): Promise<Invitation> {
    const { store, now } = this.services;
    if (run.ending) refuse({ why: "run-over" });
    if (run.mode.kind === "daily") refuse({ why: "solo-only" });
    if (partySize(run) >= MAX_PARTY) refuse({ why: "party-full" });
    const about = { leader: run.heroes[0]?.sheet.name ?? "", depth: run.depth };
    const earlier = await store.invitations(guestId, null);
    const waiting = earlier.find((entry) => entry.runId === runId && entry.kind === kind && entry.expiresAt > now());
    if (waiting) return { ...waiting, ...about, isNew: false };
    const invitation = { id: newId(), runId, guestId, kind, expiresAt: now() + INVITATION_MS };
    await store.commit([...before, { op: "saveInvitation", invitation }]);
    return { ...invitation, ...about, isNew: true };
  }

  async #find(id: string): Promise<InvitationRecord> {
    const invitation = await this.services.store.invitation(id);
    return invitation && invitation.expiresAt > this.services.now() ? invitation : refuse({ why: "invitation-stale" });
  }

  #isAsked(actor: Actor, { kind, guestId }: InvitationRecord, saved: SavedRun): boolean {
    return kind === "invite" ? guestId === actor.id : isMember(saved, actor);
  }
}

function isMember({ members }: SavedRun, actor: Actor): boolean {
  return members.some(({ playerId, slot }) => playerId === actor.id && slot);
}
