import type { Content } from "../../engine/content.js";
import type { Sheet } from "../../engine/sheet/character-sheet.js";
import type { Run } from "../../engine/state.js";
import type { Language } from "../../locales/language.js";
import { describeCharacter, describeMap, describeRun } from "./alt-text.js";
import type { Picture } from "./picture.js";
import { characterSubject, mapSubject, runSubject, type Sketch } from "./subjects.js";

export function characterCard(language: Language, sheet: Sheet, content: Content): Picture {
  const subject = characterSubject(language, sheet, content);
  return {
    fileName: "character.png",
    alt: describeCharacter(language, subject),
    sketch: { kind: "character", subject } satisfies Sketch,
  };
}

/** The current floor, as far as the player knows it. */
export function mapPicture(language: Language, run: Run, content: Content): Picture {
  const subject = mapSubject(language, run, content);
  return {
    fileName: "map.png",
    alt: describeMap(language, subject),
    sketch: { kind: "map", subject } satisfies Sketch,
  };
}

/** The card for the end of a run. A daily's shows nothing of the layout. */
export function runCard(language: Language, run: Run, content: Content): Picture {
  const subject = runSubject(language, run, content);
  return {
    fileName: "run.png",
    alt: describeRun(language, subject),
    sketch: { kind: "run", subject } satisfies Sketch,
  };
}
