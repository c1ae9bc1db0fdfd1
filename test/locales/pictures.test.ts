import { GlobalFonts } from "@napi-rs/canvas";
import { describe, expect, it } from "vitest";
import { ENGLISH, Language } from "../../src/locales/language.js";
import { characterCard, mapPicture, runCard } from "../../src/screens/pictures/pictures.js";
import { draw } from "../../src/screens/pictures/worker.js";
import { SHIPPED } from "../screens/inspection.js";
import { catalogueOf } from "../support/language.js";
import { onFloor } from "../support/scenario.js";

/** A letter of the newest block of ideographs, which no font has. */
const UNDRAWABLE = "\u{323af}";

const saying = (word) =>
  new Language(catalogueOf({ "picture.game": word, "role.peasant.name": word, "picture.alt.map": word }, "ja"));

describe.each([
  ["a character card", (language, run) => characterCard(language, run.heroes[0].sheet, SHIPPED)],
  ["a map", (language, run) => mapPicture(language, run, SHIPPED)],
  ["a run card", (language, run) => runCard(language, run, SHIPPED)],
])("%s", (_, pictureOf) => {
  const runOf = (name) => onFloor("s n f", { content: SHIPPED, heroes: [{ name }] }).run;
  const isInEnglish = async (word, run = runOf("Ada")) => {
    const drawn = (language) => draw(structuredClone(pictureOf(language, run).sketch));
    return (await drawn(saying(word))).equals(await drawn(ENGLISH));
  };

  it("is drawn in its reader's language, whatever the hero is called", async () => {
    expect([await isInEnglish("Топь"), await isInEnglish("Топь", runOf(UNDRAWABLE))]).toEqual([false, false]);
  });

  it("is drawn in English if there is no font for that, with its alt text still the reader's", async () => {
    expect(await isInEnglish(UNDRAWABLE)).toBe(true);
    expect(pictureOf(saying(UNDRAWABLE), runOf("Ada")).alt).toContain(UNDRAWABLE);
  });

  it("is drawn in Japanese by a host that has the font", async ({ skip }) => {
    skip(!GlobalFonts.has("Noto Sans CJK JP"));
    expect(await isInEnglish("沼の砦")).toBe(false);
  });
});
