import { asId, withCallings } from "../engine/ids.js";
import { Random } from "../engine/random.js";
import { type Answers, CharacterSheet } from "../engine/sheet/character-sheet.js";
import { Draft, type DraftMove, type DraftProblem, draftSchema } from "../engine/sheet/draft.js";
import { refuse } from "./refused.js";
import { enrol, placeFor, sheetOf } from "./roster.js";
import { type Actor, newId, newSeed, profileOf, retrying, type Services } from "./services.js";
import type { CharacterRecord, Profile } from "./store.js";

export interface Creation {
  draft: Draft;
  stamp: string;
  tieflingRule: boolean;
  problems: DraftProblem[];
  /** The control that asked for this was outdated, and did nothing. */
  stale: boolean;
}

export type CreationStep = Creation | { finished: CharacterRecord };

/** Making, changing and choosing among a person's characters. */
export class Characters {
  constructor(private readonly services: Services) {}

  /** Resumes the draft or begins one, and gives it any answers. Wrong answers are named; right ones are kept. */
  create(actor: Actor, answers: Answers, wanted?: string): Promise<CreationStep> {
    return retrying(async () => {
      const profile = await profileOf(this.services.store, actor.id);
      placeFor(profile);
      const draft = this.#draftOf(profile) ?? new Draft(this.services.content);
      if (wanted) draft.state.wanted = wanted;
      return this.#apply(profile, actor, draft, { move: "answer", answers });
    });
  }

  /** The draft as it stands, if there is one. */
  async creation(actor: Actor): Promise<Creation | null> {
    return this.#unchanged(await profileOf(this.services.store, actor.id), actor, false);
  }

  /** Null if there is no draft any more. */
  advance(actor: Actor, stamp: string, move: DraftMove | { move: "restart" }): Promise<CreationStep | null> {
    return retrying(async () => {
      const profile = await profileOf(this.services.store, actor.id);
      const draft = this.#draftOf(profile);
      if (!draft || profile.draft?.stamp !== stamp) return this.#unchanged(profile, actor, true);
      if (move.move !== "restart") return this.#apply(profile, actor, draft, move);
      return this.#apply(profile, actor, new Draft(this.services.content), { move: "answer", answers: {} });
    });
  }

  /** All or nothing. */
  edit(actor: Actor, id: string, answers: Answers): Promise<void> {
    return retrying(async () => {
      const sheet = CharacterSheet.from(sheetOf(await this.atRest(actor, id)));
      const problems = sheet.identify(answers, await this.#tieflingRule(actor));
      if (problems.length) refuse({ why: "bad-sheet", problems });
      const { name, race, gender, level } = sheet;
      await this.services.store.commit([{ op: "editCharacter", id, changes: { name, race, gender, level } }]);
    });
  }

  async activate(actor: Actor, id: string): Promise<void> {
    owned(await profileOf(this.services.store, actor.id), id);
    await this.services.store.commit([{ op: "savePlayer", id: actor.id, changes: { activeCharacterId: id } }]);
  }

  remove(actor: Actor, id: string): Promise<CharacterRecord> {
    return retrying(async () => {
      const character = await this.atRest(actor, id);
      await this.services.store.commit([{ op: "deleteCharacter", id }]);
      return character;
    });
  }

  /** One of the actor's characters, provided that it isn't in a run. */
  async atRest(actor: Actor, id: string): Promise<CharacterRecord> {
    const profile = await profileOf(this.services.store, actor.id);
    const character = owned(profile, id);
    return profile.memberships.some(({ characterId }) => characterId === id)
      ? refuse({ why: "character-in-run" })
      : character;
  }

  async #apply(profile: Profile, actor: Actor, draft: Draft, move: DraftMove): Promise<CreationStep> {
    const { store, now } = this.services;
    const tieflingRule = await this.#tieflingRule(actor);
    const problems = draft.apply(move, Random.from(newSeed()), tieflingRule);
    if (problems.length && move.move !== "answer") refuse({ why: "bad-sheet", problems });
    const replaces = profile.draft?.stamp ?? null;
    if (draft.step === "done" && replaces) {
      const { character, writes } = enrol(profile, draft.state.sheet);
      await store.commit([{ op: "deleteDraft", playerId: actor.id, stamp: replaces }, ...writes]);
      return { finished: character };
    }
    const stamp = newId();
    await store.commit([
      { op: "savePlayer", id: actor.id, changes: {} },
      {
        op: "saveDraft",
        draft: { playerId: actor.id, stamp, data: JSON.stringify(draft.state), updatedAt: now() },
        replaces,
      },
    ]);
    return { draft, stamp, tieflingRule, problems, stale: false };
  }

  async #unchanged(profile: Profile, actor: Actor, stale: boolean): Promise<Creation | null> {
    const draft = this.#draftOf(profile);
    if (!draft || !profile.draft) return null;
    return { draft, stamp: profile.draft.stamp, tieflingRule: await this.#tieflingRule(actor), problems: [], stale };
  }

  #draftOf({ draft }: Profile): Draft | null {
    try {
      const state = draft && draftSchema.parse(JSON.parse(draft.data));
      return state && new Draft(this.services.content, { ...state, sheet: withCallings(state.sheet, asId) });
    } catch (error) {
      this.services.report({ cause: String(error).slice(0, 500) }, "a saved draft can't be read");
      return null;
    }
  }

  async #tieflingRule({ guildId }: Actor): Promise<boolean> {
    return guildId === null || (await this.services.store.guild(guildId)).tieflingRule;
  }
}

export function owned({ characters }: Profile, id: string): CharacterRecord {
  return characters.find((character) => character.id === id) ?? refuse({ why: "character-gone" });
}
