import type { Content } from "../../engine/content.js";
import type { Sheet } from "../../engine/sheet/character-sheet.js";
import type { Run } from "../../engine/state.js";
import type { Picture } from "./picture.js";
import { characterSubject, mapSubject, runSubject } from "./subjects.js";
import { describeCharacter, describeMap, describeRun } from "./wording.js";

/* Everything under `draw/` is imported on demand, which keeps canvas, fonts and icons out of an ordinary press. */

export function characterCard(sheet: Sheet, content: Content): Picture {
  const subject = characterSubject(sheet, content);
  return {
    fileName: "character.png",
    alt: describeCharacter(subject),
    draw: async () => (await import("./draw/character-card.js")).drawCharacterCard(subject),
  };
}

/** The current floor, as far as the player knows it. */
export function mapPicture(run: Run, content: Content): Picture {
  const subject = mapSubject(run, content);
  return {
    fileName: "map.png",
    alt: describeMap(subject),
    draw: async () => (await import("./draw/map.js")).drawMap(subject),
  };
}

/** The card for the end of a run. A daily's shows nothing of the layout. */
export function runCard(run: Run, content: Content): Picture {
  const subject = runSubject(run, content);
  return {
    fileName: "run.png",
    alt: describeRun(subject),
    draw: async () => (await import("./draw/run-card.js")).drawRunCard(subject),
  };
}
