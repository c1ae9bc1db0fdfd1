import { uniq } from "es-toolkit";
import type { PersonState } from "../engine/state.js";
import type { Seated } from "../game/turns.js";
import type { Scene } from "../screens/run/scene.js";
import { itemText } from "../screens/words/gear.js";
import { nameOf, personName } from "../screens/words/names.js";
import { type Context, complain } from "./context.js";
import { type Candidate, folded, match } from "./matching.js";
import { currentRun, sceneOf } from "./playing.js";
import type { UserValue } from "./protocol.js";

/** An option that names something in the current run. It both suggests names and reads the one that was sent. */
export interface RunOption<Others = unknown> {
  suggest(context: Context, others: Others): Promise<Candidate[]>;
  read(scene: Scene, typed: string | undefined, others?: Others): string;
}

type Among<Others> = (scene: Scene, others?: Others) => Candidate[];

export function runOption<Others = unknown>(
  sought: Parameters<typeof match>[1],
  among: Among<Others>,
  elsewhere?: Among<Others>,
): RunOption<Others> {
  return {
    suggest: async (context, others) => among(sceneOf(context, await currentRun(context)), others),
    read: (scene, typed = "", others) => match(typed, sought, among(scene, others), elsewhere?.(scene, others)),
  };
}

function items(scene: Scene, ids: Iterable<string>): Candidate[] {
  return uniq([...ids]).map((id) => ({
    name: nameOf(scene.language, "item", id).text,
    value: id,
    note: itemText(scene.language, scene.item(id)),
  }));
}

export function itemOption(among: (scene: Scene) => readonly string[]): RunOption & { required: true } {
  const option = runOption(
    "item",
    (scene) => items(scene, among(scene)),
    (scene) => items(scene, scene.content.items.keys()),
  );
  const read: RunOption["read"] = (scene, typed = "") =>
    folded(typed) === folded(scene.language.t("typed.gold"))
      ? complain({ why: "party-gold" })
      : option.read(scene, typed);
  return { ...option, read, required: true };
}

export function personOption(
  among: (scene: Scene) => readonly PersonState[],
  ifNone: "no-such-person" | "nobody-to-ask",
): RunOption {
  const people = (scene: Scene): Candidate[] =>
    among(scene).map(({ id }) => ({ name: personName(scene.language, id).text, value: id }));
  const option = runOption("person", people);
  return {
    ...option,
    read: (scene, typed) => (among(scene).length ? option.read(scene, typed) : complain({ why: ifNone })),
  };
}

/** The seat of a person in the party. */
export function seatOf({ members }: Seated, { userId }: UserValue): number {
  const member = members.find(({ playerId, slot }) => slot && playerId === userId);
  return member?.seat ?? complain({ why: "no-such-member" });
}
