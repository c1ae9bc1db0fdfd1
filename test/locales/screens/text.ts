import { chunk } from "es-toolkit";

const face = ({ emoji, label }) => [emoji, label].filter(Boolean).join(" ");

function stringsIn(value): string[] {
  return typeof value === "string" ? [value] : Object.values(value ?? {}).flatMap(stringsIn);
}

function rowText({ buttons, menu }): string {
  if (buttons) return buttons.map((button) => `[${face(button)}]`).join(" ");
  const options = menu.options.map((option) => `  ${[face(option), option.description].filter(Boolean).join(" — ")}`);
  return [`▾ ${menu.placeholder}`, ...options].join("\n");
}

/** A reply's text, and then its picture, grid and rows of controls. */
export function partsOf({ screen, form, suggestions }): string[] {
  if (suggestions) return [suggestions.map(({ name }) => `suggested: ${name}`).join("\n")];
  if (form) return [`form: ${form.title}`, ...form.fields.map(({ label, hint = "" }) => `  ${label}: ____ ${hint}`)];
  const { text, picture, grid = [], rows } = screen;
  return [
    text,
    picture && `picture: ${stringsIn(picture.sketch.subject.words).join(" | ")}\nalt text: ${picture.alt}`,
    chunk(grid, 5)
      .map((row) => row.map(({ emoji }) => emoji).join(""))
      .join(" / "),
    ...rows.map(rowText),
  ].filter(Boolean);
}

/** Lines that have been printed twice already, but for their numbers, are left out, and "…" stands in their place. */
export function abridged(parts: string[], printed: Map<string, number>): string[] {
  const lines = parts
    .flatMap((part) => part.split("\n"))
    .map((line) => {
      const shape = line.replace(/[^\p{L}]/gu, "");
      printed.set(shape, (printed.get(shape) ?? 0) + 1);
      return printed.get(shape) > 2 ? "…" : line;
    });
  return lines.filter((line, place) => line !== "…" || lines[place - 1] !== "…");
}
