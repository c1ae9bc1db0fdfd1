import { z } from "zod";
import type { Content } from "../content.js";
import type { Random } from "../random.js";
import { canBecome, offered, stillReachable, suggestOrder } from "./callings.js";
import {
  type Answers,
  BLANK,
  CharacterSheet,
  IDENTITY_FIELDS,
  type IdentityField,
  RACES,
  type Sheet,
  type SheetProblem,
  STATS,
  type Stat,
  sheetSchema,
  statsFrom,
} from "./character-sheet.js";
import { type DiceMethod, rollStats } from "./dice.js";

export const draftSchema = z.object({
  sheet: sheetSchema,
  answered: z.array(z.enum(IDENTITY_FIELDS)),
  rolls: z.array(z.int()),
  assigned: z.array(z.enum(STATS)),
  /** The role that the player is aiming for. */
  wanted: z.string().optional(),
});
export type DraftState = z.infer<typeof draftSchema>;

export type DraftStep = IdentityField | "dice" | "assign" | "role" | "job" | "done";

export type DraftMove =
  | { move: "answer"; answers: Answers }
  | { move: "want"; id: string | undefined }
  | { move: "roll" | "reroll"; method: DiceMethod }
  | { move: "assign"; stat: Stat }
  | { move: "auto" }
  | { move: "role" | "job"; id: string }
  | { move: "undo" };

export type DraftProblem =
  | SheetProblem
  | { why: "already-assigned"; stat: Stat }
  | { why: "not-offered"; given: string; offered: string[] }
  | { why: "wrong-step" };

/** The hardest role to roll comes up one time in six, so this many throws never run out. */
const MAX_THROWS = 200;

/** A half-made character. The step is worked out from what is filled in, so a saved draft always resumes. */
export class Draft {
  constructor(
    private readonly content: Content,
    readonly state: DraftState = { sheet: new CharacterSheet().toData(), answered: [], rolls: [], assigned: [] },
  ) {}

  get step(): DraftStep {
    const { sheet, answered, rolls, assigned } = this.state;
    const unanswered = IDENTITY_FIELDS.find((field) => !answered.includes(field));
    if (unanswered) return unanswered;
    if (rolls.length === 0) return "dice";
    if (assigned.length < STATS.length) return "assign";
    if (sheet.role === BLANK.role && this.offers("role").length) return "role";
    if (sheet.job === BLANK.job && this.offers("job").length) return "job";
    return "done";
  }

  offers(kind: "role" | "job"): string[] {
    const { stats } = this.state.sheet;
    const callings = kind === "role" ? offered(this.content.roles, stats) : offered(this.content.jobs, stats);
    return callings.map(({ id }) => id);
  }

  apply(move: DraftMove, random: Random, tieflingRule: boolean): DraftProblem[] {
    const { state, step } = this;
    if (move.move === "answer") return this.#answer(move.answers, tieflingRule);
    if (move.move === "undo") {
      this.#undo();
    } else if (move.move === "want") {
      const ids = [...this.content.roles.keys()];
      if (move.id !== undefined && !ids.includes(move.id))
        return [{ why: "not-offered", given: move.id, offered: ids }];
      state.wanted = move.id;
    } else if ((move.move === "roll" && step === "dice") || (move.move === "reroll" && state.rolls.length > 0)) {
      this.#roll(move.method, random);
    } else if (move.move === "assign" && state.assigned.includes(move.stat)) {
      return [{ why: "already-assigned", stat: move.stat }];
    } else if (move.move === "assign" && step === "assign") {
      this.#assign([...state.assigned, move.stat]);
    } else if (move.move === "auto" && step === "assign") {
      const roles = stillReachable(this.content.roles, state.rolls, state.assigned);
      const role = roles.find(({ id }) => id === state.wanted) ?? (roles.length ? random.pick(roles) : undefined);
      this.#assign(suggestOrder(state.rolls, state.assigned, role?.needs ?? []));
    } else if ((move.move === "role" || move.move === "job") && step === move.move) {
      const ids = this.offers(step);
      if (!ids.includes(move.id)) return [{ why: "not-offered", given: move.id, offered: ids }];
      state.sheet[step] = move.id;
    } else {
      return [{ why: "wrong-step" }];
    }
    return [];
  }

  #answer(answers: Answers, tieflingRule: boolean): SheetProblem[] {
    const sheet = CharacterSheet.from(this.state.sheet);
    const problems = sheet.identify(answers, tieflingRule);
    this.state.sheet = sheet.toData();
    this.state.answered = IDENTITY_FIELDS.filter(
      (field) =>
        (answers[field] !== undefined || this.state.answered.includes(field)) &&
        !problems.some((problem) => problem.field === field),
    );
    return problems;
  }

  /** With a role in mind, all six are thrown again until they can earn it, as the player could have done by hand. */
  #roll(method: DiceMethod, random: Random): void {
    const { state, content } = this;
    for (let thrown = 0; thrown < MAX_THROWS; thrown++) {
      state.rolls = rollStats(method, random);
      if (state.wanted === undefined || canBecome(content.roles, state.wanted, state.rolls, [])) break;
    }
    Object.assign(state.sheet, { role: BLANK.role, job: BLANK.job });
    this.#assign([]);
  }

  #assign(order: Stat[]): void {
    const sheet = CharacterSheet.from({ ...this.state.sheet, stats: statsFrom([]) });
    sheet.assign(this.state.rolls, order);
    this.state.sheet = sheet.toData();
    this.state.assigned = order;
    // The choice of role has been made already, if the stats offer the one that was wanted.
    const { wanted = "" } = this.state;
    if (this.offers("role").includes(wanted)) this.state.sheet.role = wanted;
  }

  /** Undo keeps the rolls: going back past them and forward again finds the same six. */
  #undo(): void {
    const { sheet, answered, assigned } = this.state;
    if (sheet.job !== BLANK.job) sheet.job = BLANK.job;
    else if (sheet.role !== BLANK.role) sheet.role = BLANK.role;
    else if (assigned.length) this.#assign(assigned.slice(0, -1));
    else {
      const field = answered.pop();
      if (field === "race" || field === "gender") sheet[field] = BLANK[field];
    }
  }
}

const QUICK_START_REROLLS = 20;

/**
 * A whole level 1 character, made by the creator's own rules, with every role as likely as another. Rolls too poor
 * for any job are thrown again. It bears a real person's name, so it guesses at no gender, and takes no race that
 * would force one.
 */
export function quickCharacter(
  content: Content,
  names: { own: string; spare: string },
  random: Random,
  role: string = random.pick([...content.roles.keys()]),
): Sheet {
  const race = random.pick(RACES.filter((known) => known !== "tiefling"));
  const draft = new Draft(content);
  const apply = (move: DraftMove): DraftProblem[] => draft.apply(move, random, true);
  apply({ move: "answer", answers: { name: names.own, race, gender: "O", level: 1 } });
  if (draft.step === "name") apply({ move: "answer", answers: { name: names.spare } });
  apply({ move: "want", id: role });
  for (let attempt = 0; attempt <= QUICK_START_REROLLS && draft.state.sheet.job === BLANK.job; attempt++) {
    apply({ move: attempt === 0 ? "roll" : "reroll", method: "4d6" });
    apply({ move: "auto" });
    if (draft.step === "job") apply({ move: "job", id: random.pick(draft.offers("job")) });
  }
  return draft.state.sheet;
}
