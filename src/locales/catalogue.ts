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

/** A form is the name's own, under `key`, or else the language's rule for it, or else the bare name. */
export function nameIn(catalogue: Catalogue, text: string, key?: string): Name {
  return {
    text,
    form(form) {
      const rule = [key && `${key}.${form}`, `form.${form}`].find((each) => each && holds(catalogue, each));
      return rule ? prepare(catalogue, rule)({ name: text, initial: text.charAt(0).toLowerCase() }) : text;
    },
  };
}
