import type { Content } from "../../engine/content.js";
import type { Sheet } from "../../engine/sheet/character-sheet.js";
import type { Run } from "../../engine/state.js";
import { ENGLISH, type Language } from "../../locales/language.js";
import { describeCharacter, describeMap, describeRun } from "./alt-text.js";
import type { Picture } from "./picture.js";
import { characterSubject, mapSubject, runSubject, type Sketch } from "./subjects.js";
import { characterWords, mapWords, runWords } from "./wording.js";

export function characterCard(language: Language, sheet: Sheet, content: Content): Picture {
  const subject = characterSubject(language, sheet, content);
  const english = language === ENGLISH ? undefined : characterWords(ENGLISH, subject);
  return {
    fileName: "character.png",
    alt: describeCharacter(language, subject),
    sketch: { kind: "character", subject, english } satisfies Sketch,
  };
}

/** The current floor, as far as the player knows it. */
export function mapPicture(language: Language, run: Run, content: Content): Picture {
  const subject = mapSubject(language, run, content);
  const english = language === ENGLISH ? undefined : mapWords(ENGLISH, subject);
  return {
    fileName: "map.png",
    alt: describeMap(language, subject),
    sketch: { kind: "map", subject, english } satisfies Sketch,
  };
}

/** The card for the end of a run. A daily's shows nothing of the layout. */
export function runCard(language: Language, run: Run, content: Content): Picture {
  const subject = runSubject(language, run, content);
  const english = language === ENGLISH ? undefined : runWords(ENGLISH, subject, content);
  return {
    fileName: "run.png",
    alt: describeRun(language, subject),
    sketch: { kind: "run", subject, english } satisfies Sketch,
  };
}
