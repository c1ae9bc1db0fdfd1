import type { Language } from "../locales/language.js";
import { printable } from "../screens/map-problems.js";
import type { Field, Form } from "../screens/screen.js";
import type { Prompt } from "./prompt.js";
import type { Style } from "./style.js";

const CANCEL = "/cancel";
const CLEAR = "-";

/** Asks field by field. Null if the player gives up. */
export async function fillForm(
  form: Form<string>,
  prompt: Prompt,
  style: Style,
  language: Language,
): Promise<Record<string, string> | null> {
  prompt.say(style.paint("bold", printable(form.title)), style.paint("gray", language.t("terminal.form-help")));
  const fields: Record<string, string> = {};
  for (const field of form.fields) {
    const hints = [field.hint, field.multiline && language.t("terminal.multiline-help")].filter(Boolean).join(" ");
    if (hints) prompt.say(style.paint("gray", printable(hints)));
    const value = await fillField(field, prompt, language);
    if (value === null) return null;
    fields[field.name] = value;
  }
  return fields;
}

async function fillField(field: Field, prompt: Prompt, language: Language): Promise<string | null> {
  const label = printable(field.label);
  for (;;) {
    const typed = await askLines(field.value ? `${label} [${printable(field.value)}]: ` : `${label}: `, field, prompt);
    if (typed === null) return null;
    const value = typed === CLEAR ? "" : typed || (field.value ?? "");
    if (field.required && value === "") prompt.say(language.t("terminal.field-required", { label }));
    else if ([...value].length > field.maxLength)
      prompt.say(language.t("terminal.too-long", { name: label, limit: field.maxLength }));
    else return value;
  }
}

async function askLines(question: string, { multiline }: Field, prompt: Prompt): Promise<string | null> {
  const lines: string[] = [];
  for (;;) {
    const line = await prompt.ask(lines.length === 0 ? question : "");
    if (line === null || line === CANCEL) return null;
    if (line !== "") lines.push(line);
    if (line === "" || !multiline) return lines.join("\n");
  }
}
