/** One language's messages, compiled. */
export interface Catalogue {
  tag: string;
  messages: Readonly<Record<string, (values: object) => string>>;
  /** What each message has to be given, such as `count` and `enemy_definite`. */
  placeholders: Readonly<Record<string, readonly string[]>>;
}

/** What something is called, with the forms that a sentence may ask of it. */
export interface Name {
  text: string;
  form(form: string): string;
}

export type Values = Readonly<Record<string, Name | string | number | boolean>>;

export function holds(catalogue: Catalogue, key: string): boolean {
  return Object.hasOwn(catalogue.messages, key);
}

export type Message = (args?: Values) => string;

/** Does once what would be the same each time that the message is said. */
export function prepare(catalogue: Catalogue, key: string): Message {
  const message = catalogue.messages[key];
  if (!message) throw new Error(`missing message ${key}`);
  const slots = (catalogue.placeholders[key] ?? []).map((placeholder) => {
    const [argument = "", form] = placeholder.split("_");
    return { placeholder, argument, form };
  });
  return (args) => {
    const values: Record<string, string | number | boolean> = {};
    for (const { placeholder, argument, form } of slots) {
      const value = args?.[argument];
      if (value === undefined) throw new Error(`missing argument ${argument} of ${key}`);
      if (typeof value !== "object") values[placeholder] = value;
      else values[placeholder] = form ? value.form(form) : value.text;
    }
    return String(message(values));
  };
}

/** Changes the first letter, past any markdown. */
export function capitalised(text: string): string {
  return text.replace(/^[*_]*\p{Ll}/u, (start) => start.toUpperCase());
}

/** `Definite` is `definite` at the start of a sentence. */
export function uncapitalised(form: string): string {
  return form.charAt(0).toLowerCase() + form.slice(1);
}

interface Grammar {
  /** Its exceptions are under `KEY.FORM`. */
  key?: string;
  /** Where its rules are sought, in turn. A proper name follows none. */
  rules: readonly Catalogue[];
  /** Unless it has a `gender` form of its own. */
  gender?: string;
}

/** A form is the name's own, or else the language's rule for it, or else the bare name. */
export function nameIn(catalogue: Catalogue, text: string, { key, rules, gender }: Grammar): Name {
  const name: Name = {
    text,
    form: (form) =>
      (key === undefined ? undefined : written(catalogue, key, form)) ??
      (form === "gender" ? gender : undefined) ??
      rules.reduce<string | undefined>((found, each) => found ?? written(each, "form", form), undefined) ??
      (form === uncapitalised(form) ? text : capitalised(text)),
  };

  function written(source: Catalogue, under: string, form: string): string | undefined {
    const found = [form, uncapitalised(form)].find((each) => holds(source, `${under}.${each}`));
    if (!found) return undefined;
    const lower = text.toLowerCase();
    const spelt = prepare(
      source,
      `${under}.${found}`,
    )({
      name,
      initial: lower.charAt(0),
      word: lower.split(" ")[0] ?? "",
      get gender() {
        return name.form("gender");
      },
    });
    return found === form ? spelt : capitalised(spelt);
  }

  return name;
}
