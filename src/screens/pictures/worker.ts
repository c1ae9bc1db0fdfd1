import { drawCharacterCard } from "./draw/character-card.js";
import { hasFontFor } from "./draw/legibility.js";
import { drawMap } from "./draw/map.js";
import { drawRunCard } from "./draw/run-card.js";
import type { Sketch } from "./subjects.js";

/** All but what a player may have written, which has a stand-in of its own. */
function ourWords(words: object): string[] {
  return Object.entries(words).flatMap(([key, value]) => {
    if (typeof value !== "string") return ourWords(value);
    return key === "named" ? [] : value;
  });
}

function legible<Subject extends { words: object }>(sketch: { subject: Subject; english?: Subject["words"] }): Subject {
  const { subject, english } = sketch;
  return english && !ourWords(subject.words).every(hasFontFor) ? { ...subject, words: english } : subject;
}

/** What the painter's process runs. The bot itself never imports this, or canvas, fonts and icons with it. */
export function draw(sketch: Sketch): Promise<Buffer> {
  switch (sketch.kind) {
    case "character":
      return drawCharacterCard(legible(sketch));
    case "map":
      return drawMap(legible(sketch));
    case "run":
      return drawRunCard(legible(sketch));
  }
}
