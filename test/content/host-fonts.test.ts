import { GlobalFonts } from "@napi-rs/canvas";
import { describe, expect, it } from "vitest";
import { BORROWING } from "../../src/screens/pictures/draw/fonts.js";
import { fontFor } from "../../src/screens/pictures/draw/legibility.js";

describe("a name that our own fonts lack", () => {
  it.for([
    ["さくら・田中", "Noto Sans CJK JP"],
    ["김민준 2", "Noto Sans CJK JP"],
    ["अर्जुन", "Noto Sans Devanagari"],
    ["𝔄𝔡𝔞", "DejaVu Math TeX Gyre"],
  ])("is drawn if it is %s and the host has %s", ([name, family], { skip }) => {
    skip(!GlobalFonts.has(family));
    expect(fontFor(name)).toBe(BORROWING);
  });

  it("is left off if no font has it, and never drawn as boxes", () => {
    // A letter of the newest block of ideographs.
    expect(fontFor("Bo \u{323af}")).toBeUndefined();
  });
});
