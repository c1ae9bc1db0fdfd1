import type { Content } from "../../engine/content.js";
import type { Sheet } from "../../engine/sheet/character-sheet.js";
import type { Run } from "../../engine/state.js";
import type { Language } from "../../locales/language.js";
import { type CharacterFacts, characterFacts, type MapFacts, mapFacts, type RunFacts, runFacts } from "./facts.js";
import { type CharacterWords, characterWords, type MapWords, mapWords, type RunWords, runWords } from "./wording.js";

/* All that the drawing code is given, as plain data: the facts, and their words already chosen. */

export type CharacterSubject = CharacterFacts & { words: CharacterWords };
export type MapSubject = MapFacts & { words: MapWords };
export type RunSubject = RunFacts & { words: RunWords };

interface SketchOf<Kind, Subject extends { words: object }> {
  kind: Kind;
  subject: Subject;
  /** Drawn instead if the host has no font for the subject's own words. */
  english?: Subject["words"] | undefined;
}

/** What crosses to the worker's process. */
export type Sketch =
  SketchOf<"character", CharacterSubject> | SketchOf<"map", MapSubject> | SketchOf<"run", RunSubject>;

export function characterSubject(language: Language, sheet: Sheet, content: Content): CharacterSubject {
  const facts = characterFacts(sheet, content);
  return { ...facts, words: characterWords(language, facts) };
}

export function mapSubject(language: Language, run: Run, content: Content): MapSubject {
  const facts = mapFacts(run, content);
  return { ...facts, words: mapWords(language, facts) };
}

export function runSubject(language: Language, run: Run, content: Content): RunSubject {
  const facts = runFacts(run, content);
  return { ...facts, words: runWords(language, facts, content) };
}
