import fc from "fast-check";
import { expect, test } from "vitest";
import { toChoices } from "../../src/discord/choices.js";
import { clip } from "../../src/discord/clip.js";
import { controlOf } from "../../src/discord/custom-ids.js";
import { toMessage } from "../../src/discord/message.js";
import { toModal } from "../../src/discord/modal.js";
import { DISCORD_NOTES, discordNote } from "../../src/screens/platform.js";
import {
  controlsOf,
  messageFaults,
  modalFaults,
  PART,
  suggestionFaults,
  type WireMessage,
} from "../support/discord/limits.js";
import { gridOf, screenOf } from "./fixtures.js";

const LONG = "🐊".repeat(3000);

test("a full board with overlong words and one id throughout is within Discord's limits", () => {
  const action = "x".repeat(96);
  const buttons = Array.from({ length: 5 }, () => ({ action, label: LONG }));
  const options = Array.from({ length: 26 }, () => ({ action, label: LONG, description: LONG }));
  const grid = gridOf().map((cell) => ({ ...cell, action }));
  const { body } = toMessage(screenOf(LONG, { grid, rows: [{ buttons }, { menu: { placeholder: LONG, options } }] }));
  expect(messageFaults(body)).toEqual([]);
  const ids = controlsOf(body as WireMessage).flatMap((it) =>
    "options" in it ? it.options.map(({ value }) => value) : it.custom_id,
  );
  expect(ids.map(controlOf)).toEqual(Array(55).fill(action));
});

test("cells show an emoji alone, and other buttons their label", () => {
  const buttons = [
    { action: "b", label: "Map" },
    { action: "c", label: "Shop", emoji: "🛒" },
  ];
  const { body } = toMessage(screenOf("Here", { grid: gridOf(), rows: [{ buttons }] }));
  const labels = controlsOf(body as WireMessage).map((control) => control.type === PART.button && control.label);
  expect(labels).toEqual([...Array(25).fill(undefined), "Map", "Shop"]);
});

test("an empty menu or row is left out", () => {
  const { body } = toMessage(screenOf("Bare", { rows: [{ menu: { placeholder: "", options: [] } }, { buttons: [] }] }));
  expect(body.components[0].components).toEqual([{ type: PART.text, content: "Bare" }]);
});

test("a file's name is made safe to refer to", () => {
  const { body, files } = toMessage(screenOf("Yours", { file: { name: "沼 map.txt", content: "s f" } }));
  expect(messageFaults(body)).toEqual([]);
  expect(files.map(({ name }) => name)).toEqual(["_map.txt"]);
});

test.each(DISCORD_NOTES)("the note %s is a valid message", async (name) => {
  const note = await discordNote(name, "en-US");
  expect(messageFaults(toMessage(note).body)).toEqual([]);
});

test("overlong forms and suggestions are clipped", () => {
  const field = { name: "name", label: LONG, hint: LONG, value: LONG, maxLength: 33, required: true };
  expect(modalFaults(toModal({ action: "rename", title: LONG, fields: [field] }))).toEqual([]);
  expect(suggestionFaults({ choices: toChoices(Array(30).fill({ name: LONG, value: `x${LONG}` })) })).toEqual([]);
});

test("clipping keeps what fits, and never splits a surrogate pair", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), fc.integer({ min: 1, max: 12 }), (text, limit) => {
      const clipped = clip(text, limit);
      expect(clipped.length).toBeLessThanOrEqual(limit);
      expect(clipped).not.toMatch(/\p{Surrogate}/u);
      if (text.length <= limit) expect(clipped).toBe(text);
    }),
    { seed: 1 },
  );
});
