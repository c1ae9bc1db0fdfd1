import { expect, test } from "vitest";
import { COMPONENTS_V2, commandFaults, messageFaults, PART } from "../support/discord/limits.js";

const button = (id: number | string, more = {}) => ({ type: 2, style: 2, custom_id: `${id}`, label: "Go", ...more });
const row = (...components: object[]) => ({ type: PART.row, components });
const fullRow = (first: number) => row(...[0, 1, 2, 3, 4].map((offset) => button(first + offset)));
const text = (length: number) => ({ type: PART.text, content: "x".repeat(length) });
const select = (...values: string[]) => ({
  type: 3,
  custom_id: "s",
  options: values.map((value) => ({ label: "L", value })),
});
const messageOf = (components: object[]) => ({ flags: COMPONENTS_V2, components: [{ type: PART.box, components }] });
const fortyComponents = [text(4000), ...[0, 5, 10, 15, 20, 25].map(fullRow), row(select("a"))];

test("the stand-in takes a message at its limits", () => {
  expect(messageFaults(messageOf(fortyComponents))).toEqual([]);
});

test.each<[string, object[], RegExp]>([
  ["41 components", [...fortyComponents, text(1)], /41 components/],
  ["4001 characters in two parts", [text(4000), text(1)], /4001 characters/],
  ["six buttons in a row", [row(...fullRow(0).components, button(5))], /<=5/],
  ["one id twice", [row(button(1), button(1))], /one custom_id/],
  ["an id of 101 characters", [row(button("x".repeat(101)))], /<=100/],
  ["a shortcode", [row(button(1, { emoji: { name: ":sword:" } }))], /not one Unicode emoji/],
  ["half a surrogate pair", [row(button(1, { label: "\ud83d" }))], /surrogate/],
  ["an empty select", [row(select())], />=1/],
  ["one value twice", [row(select("a", "a"))], /one value/],
  ["a select beside a button", [row(select("a"), button(1))], /alone/],
  ["a file that isn't attached", [{ type: PART.file, file: { url: "attachment://a.json" } }], /not attached/],
])("the stand-in refuses %s", (_, parts, fault) => {
  expect(messageFaults(messageOf(parts)).join()).toMatch(fault);
});

test("the stand-in refuses a required option after an optional one, and a capital in a name", () => {
  const option = (name: string, required: boolean) => ({ type: 3, name, description: "An option", required });
  const command = (...options: object[]) => [{ type: 1, name: "buy", description: "Buy", options }];
  expect(commandFaults(command(option("a", true), option("b", false)))).toEqual([]);
  expect(commandFaults(command(option("a", false), option("b", true)))).not.toEqual([]);
  expect(commandFaults(command(option("A", true)))).not.toEqual([]);
});
