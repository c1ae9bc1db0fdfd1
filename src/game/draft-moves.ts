import { asId } from "../engine/ids.js";
import { type Answers, STATS } from "../engine/sheet/character-sheet.js";
import { DICE_METHODS } from "../engine/sheet/dice.js";
import type { DraftMove } from "../engine/sheet/draft.js";
import type { Actor } from "./services.js";

export type { Answers };

/** A move in the creator that was kept as text. Null unless it is well formed. */
export function readDraftMove(
  actor: Actor,
  move: string | undefined,
  value = "",
): DraftMove | { move: "restart" } | null {
  const method = DICE_METHODS.find((known) => known === value);
  const stat = STATS.find((known) => known === value);
  if (move === "own-name") return { move: "answer", answers: { name: actor.name } };
  if (move === "race" || move === "gender" || move === "level") return { move: "answer", answers: { [move]: value } };
  if (move === "role" || move === "job") return { move, id: asId(value) };
  if (move === "auto" || move === "undo" || move === "restart") return { move };
  if (move === "want") return { move, id: value || undefined };
  if ((move === "roll" || move === "reroll") && method) return { move, method };
  return move === "assign" && stat ? { move, stat } : null;
}
