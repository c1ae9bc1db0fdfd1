import { lookUp } from "../engine/content.js";
import { distinct } from "../engine/lists.js";
import type { PersonState } from "../engine/state.js";
import type { Seated } from "../game/turns.js";
import type { Scene } from "../screens/run/scene.js";
import { GOLD, itemText } from "../screens/words/things.js";
import { type Context, complain } from "./context.js";
import { type Candidate, folded, match } from "./matching.js";
import { currentRun, sceneOf } from "./playing.js";
import type { Given, SlashOption } from "./slash.js";

/** Options that name something in the current run. Each both suggests names and reads the one that was sent. */
export interface RunOption extends SlashOption {
  read(scene: Scene, given: Given): string;
}

type Among = (scene: Scene, given: Given) => Candidate[];

export function runOption(
  name: string,
  sought: Parameters<typeof match>[1],
  among: Among,
  elsewhere?: Among,
): RunOption {
  return {
    name,
    suggest: async (context: Context, given: Given) => among(sceneOf(context, await currentRun(context)), given),
    read: (scene, given) => match(given.text(name) ?? "", sought, among(scene, given), elsewhere?.(scene, given)),
  };
}

function items(scene: Scene, ids: Iterable<string>): Candidate[] {
  return distinct([...ids]).map((id) => ({ name: scene.item(id).name, value: id, note: itemText(scene.item(id)) }));
}

export function itemOption(among: (scene: Scene) => readonly string[]): RunOption {
  const option = runOption(
    "item",
    "item",
    (scene) => items(scene, among(scene)),
    (scene) => items(scene, scene.content.items.keys()),
  );
  const read: RunOption["read"] = (scene, given) =>
    folded(given.text("item") ?? "") === GOLD ? complain({ why: "party-gold" }) : option.read(scene, given);
  return { ...option, read, required: true };
}

export function personOption(
  among: (scene: Scene) => readonly PersonState[],
  ifNone: "no-such-person" | "nobody-to-ask",
): RunOption {
  const people = (scene: Scene): Candidate[] =>
    among(scene).map(({ id }) => ({ name: lookUp(scene.content.people, id).name, value: id }));
  const option = runOption("person", "person", people);
  return {
    ...option,
    read: (scene, given) => (among(scene).length ? option.read(scene, given) : complain({ why: ifNone })),
  };
}

/** The seat of a person in the party. */
export function seatOf({ members }: Seated, given: Given): number {
  const member = members.find(({ playerId, slot }) => slot && playerId === given.user("user")?.userId);
  return member?.seat ?? complain({ why: "no-such-member" });
}
