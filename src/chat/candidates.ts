import { uniq } from "es-toolkit";
import { refuse, type Sought } from "../game/refused.js";
import type { Situation } from "../game/situation.js";
import { LOCAL, localHere } from "../screens/authored.js";
import { sameName } from "../screens/text.js";
import { itemText } from "../screens/words/gear.js";
import { nameOf, personName } from "../screens/words/names.js";
import { type Context, inOtherLanguages } from "./context.js";
import { type Candidate, match, withAliases } from "./matching.js";
import { currentRun, type Here, hereOf } from "./playing.js";

/** An option that names something in the current run. It both suggests names and reads the one that was sent. */
export interface RunOption<Others = unknown> {
  suggest(context: Context, others: Others): Promise<Candidate[]>;
  read(here: Here, typed: string | undefined, others?: Others): string;
}

type Among<Others> = (here: Here, others?: Others) => Candidate[];
type Ids = (situation: Situation) => readonly string[];

/** What `among` lists, with its names in the other languages that the caller may type. */
export async function inAnyLanguage<T>(
  context: Context,
  among: (context: Context) => Candidate<T>[] | Promise<Candidate<T>[]>,
): Promise<Candidate<T>[]> {
  return withAliases(await among(context), await Promise.all(inOtherLanguages(context).map(among)));
}

/** The same, for what is in a run. */
export function atHand(here: Here, among: (here: Here) => Candidate[]): Candidate[] {
  return withAliases(among(here), here.translated.map(among));
}

export function runOption<Others = unknown>(
  sought: Sought,
  among: Among<Others>,
  elsewhere?: Among<Others>,
): RunOption<Others> {
  const listed = (here: Here, list?: Among<Others>, others?: Others): Candidate[] =>
    atHand(here, (each) => list?.(each, others) ?? []);
  return {
    suggest: async (context, others) => listed(hereOf(context, await currentRun(context)), among, others),
    read: (here, typed = "", others) =>
      match(typed, sought, listed(here, among, others), listed(here, elsewhere, others)),
  };
}

function items({ scene }: Here, ids: readonly string[]): Candidate[] {
  return uniq(ids).map((id) => ({
    name: nameOf(scene.language, "item", id).text,
    value: id,
    note: itemText(scene.language, scene.item(id), "within", scene.scale),
  }));
}

export function people({ scene }: Here, ids: readonly string[]): Candidate[] {
  return ids.map((id) => ({ name: personName(scene.language, id).text, value: id }));
}

/** The person whom a dungeon's author put in this room, if any. */
export function locals({ scene }: Here): Candidate[] {
  const person = localHere(scene);
  return person ? [{ name: person.name, value: LOCAL }] : [];
}

export function itemOption(among: Ids, also: Among<unknown> = () => []): RunOption & { required: true } {
  const option = runOption(
    "item",
    (here) => [...items(here, among(here.situation)), ...also(here)],
    (here) => items(here, here.situation.everyItem),
  );
  const read: RunOption["read"] = (here, typed = "") =>
    [here, ...here.translated].some(({ scene }) => sameName(typed, scene.t("typed.gold")))
      ? refuse({ why: "party-gold" })
      : option.read(here, typed);
  return { ...option, read, required: true };
}

export function personOption(among: Ids, ifNone: "no-such-person" | "nobody-to-ask"): RunOption {
  const option = runOption("person", (here) => people(here, among(here.situation)));
  return {
    ...option,
    read: (here, typed) => (among(here.situation).length ? option.read(here, typed) : refuse({ why: ifNone })),
  };
}
