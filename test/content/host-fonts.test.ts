import { createCanvas, GlobalFonts } from "@napi-rs/canvas";
import { describe, expect, it } from "vitest";
import { BORROWING, fontOfSize } from "../../src/screens/pictures/draw/fonts.js";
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

it("draws an ideograph the Japanese way", ({ skip }) => {
  skip(!GlobalFonts.has("Noto Sans CJK JP"));
  const drawn = (font) => {
    const canvas = createCanvas(60, 60);
    Object.assign(canvas.getContext("2d"), { font }).fillText("直", 0, 45);
    return Buffer.from(canvas.data());
  };
  const ours = drawn(fontOfSize(40, BORROWING));
  expect(["JP", "SC"].map((way) => ours.equals(drawn(`40px "Noto Sans CJK ${way}"`)))).toEqual([true, false]);
});
