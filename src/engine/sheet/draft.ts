import { z } from "zod";
import type { Content } from "../content.js";
import type { Random } from "../random.js";
import { offered, stillReachable, suggestOrder } from "./callings.js";
import {
  type Answers,
  BLANK,
  CharacterSheet,
  GENDERS,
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
});
export type DraftState = z.infer<typeof draftSchema>;

export type DraftStep = IdentityField | "dice" | "assign" | "role" | "job" | "done";

export type DraftMove =
  | { move: "answer"; answers: Answers }
  | { move: "roll"; method: DiceMethod }
  | { move: "assign"; stat: Stat }
  | { move: "auto" }
  | { move: "role" | "job"; id: string }
  | { move: "undo" };

export type DraftProblem =
  | SheetProblem
  | { why: "already-assigned"; stat: Stat }
  | { why: "not-offered"; given: string; offered: string[] }
  | { why: "wrong-step" };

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
    } else if (move.move === "roll" && step === "dice") {
      state.rolls = rollStats(move.method, random);
    } else if (move.move === "assign" && state.assigned.includes(move.stat)) {
      return [{ why: "already-assigned", stat: move.stat }];
    } else if (move.move === "assign" && step === "assign") {
      this.#assign([...state.assigned, move.stat]);
    } else if (move.move === "auto" && step === "assign") {
      const roles = stillReachable(this.content.roles, state.rolls, state.assigned);
      this.#assign(suggestOrder(state.rolls, state.assigned, roles.length ? random.pick(roles).needs : []));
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

  #assign(order: Stat[]): void {
    const sheet = CharacterSheet.from({ ...this.state.sheet, stats: statsFrom([]) });
    sheet.assign(this.state.rolls, order);
    this.state.sheet = sheet.toData();
    this.state.assigned = order;
  }

  /** Rolls are never undone: going back past them and forward again finds the same six. */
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

/** A whole level 1 character, made by the creator's own rules. Rolls too poor for any job are thrown again. */
export function quickCharacter(content: Content, names: { own: string; spare: string }, random: Random): Sheet {
  const race = random.pick(RACES);
  const gender = race === "tiefling" ? "I" : random.pick(Object.keys(GENDERS));
  for (let attempt = 0; ; attempt++) {
    const draft = new Draft(content);
    const apply = (move: DraftMove): DraftProblem[] => draft.apply(move, random, true);
    apply({ move: "answer", answers: { name: names.own, race, gender, level: 1 } });
    if (draft.step === "name") apply({ move: "answer", answers: { name: names.spare } });
    apply({ move: "roll", method: "4d6" });
    apply({ move: "auto" });
    for (const kind of ["role", "job"] as const) {
      if (draft.step === kind) apply({ move: kind, id: random.pick(draft.offers(kind)) });
    }
    if (draft.state.sheet.job !== BLANK.job || attempt === QUICK_START_REROLLS) return draft.state.sheet;
  }
}
