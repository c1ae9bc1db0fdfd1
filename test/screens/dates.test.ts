import { expect, it } from "vitest";
import { ENGLISH, languageFor } from "../../src/locales/language.js";
import { dayText } from "../../src/screens/words/dates.js";
import { inArena } from "../support/scenario.js";
import { SHIPPED, screenOf } from "./inspection.js";

it.each([
  ["en-US", "15 June"],
  ["de", "15. Juni"],
  ["es-419", "15 de junio"],
  ["fr", "15 juin"],
  ["ja", "6月15日"],
  ["pt-BR", "15 de junho"],
  ["ru", "15 июня"],
])("a day is written as %s would", async (locale, text) => {
  expect(dayText(await languageFor(locale), "2030-06-15")).toBe(text);
});

it("a record that is kept has the year", () => {
  expect(dayText(ENGLISH, "2030-01-01", "lasting")).toBe("1 Jan 2030");
});

it("an old daily's fight is still headed as that day's", () => {
  const { run } = inArena("@ . W", { content: SHIPPED });
  run.mode = { kind: "daily", day: "1969-09-23" };
  expect(screenOf(run, "board").text).toContain("**Daily of 23 September · Floor 1 · Round 1**");
});
